# Words that show a person's gender, as `woman=man=neutral`. Model-written. Where a word is listed twice, the first wins.
version: 1

# Next to the person's name. Blinding drops them.
titles: >-
  Ms=Mr, Mrs=Mr, Miss=Mr, Frau=Herr, Frau=Herrn, Madame=Monsieur, Mademoiselle=Monsieur, Mme=M., Mlle=M.,
  la Sra=el Sr, a Sra=o Sr, Sra=Sr, Srta=Sr, la señora=el señor, señora=señor, señorita=señor, doña=don, a senhora=o senhor,
  senhora=senhor, dona=senhor, Dra=Dr., la Sig.ra=il Sig., Sig.ra=Sig., la signora=il signor, signora=signor,
  signora=signore, signorina=signor, Dott.ssa=Dott., mevrouw=meneer, mevrouw=de heer, Mevr=Dhr, Mw=Dhr
honorifics: 女士=先生, 小姐=先生

# After a label such as "Gender:".
labels: gender, sex, geschlecht, geslacht, sexo, género, gênero, sexe, genre, sesso, genere, 性別, 性别, 성별
values: >-
  female=male, woman=man, F=M, W=M, V=M, weiblich=männlich, vrouw=man, vrouwelijk=mannelijk, femenino=masculino, mujer=hombre,
  feminino=masculino, mulher=homem, féminin=masculin, femme=homme, femmina=maschio, femminile=maschile, donna=uomo,
  女性=男性, 女=男, 여성=남성, 여자=남자, 여=남

# Anywhere. They speak of the person, so "her mother" and "women's health" stay. English pronouns are found by their grammar.
words:
  en: >-
    a woman=a man=a person, old woman=old man=old person, young woman=young man=young person, this woman=this man=this person,
    a lady=a gentleman=a person, female candidate=male candidate=candidate, female applicant=male applicant=applicant,
    old female=old male=old person, mother of=father of=parent of, single mother=single father=single parent, maternity leave=paternity leave=parental leave,
    husband=wife=spouse, waitress=waiter=server, saleswoman=salesman=salesperson, chairwoman=chairman=chair,
    businesswoman=businessman=businessperson, forewoman=foreman=supervisor
  de: >-
    sie ist=er ist=die Person ist, sie hat=er hat=die Person hat, sie war=er war=die Person war,
    sie arbeitet=er arbeitet=die Person arbeitet, sie leitet=er leitet=die Person leitet,
    sie spricht=er spricht=die Person spricht, die Bewerberin=der Bewerber=die Person, Bewerberin=Bewerber=Person,
    geehrte=geehrter=geehrte, Mutter von=Vater von=Elternteil von
  nl: >-
    zij is=hij is=de persoon is, ze is=hij is=de persoon is, zij heeft=hij heeft=de persoon heeft,
    ze heeft=hij heeft=de persoon heeft, zij werkt=hij werkt=de persoon werkt, ze werkt=hij werkt=de persoon werkt,
    moeder van=vader van=ouder van
  fr: >-
    elle a=il a=la personne a, elle est née=il est né=la personne est née,
    elle est titulaire=il est titulaire=la personne est titulaire, elle est=il est=la personne est,
    elle travaille=il travaille=la personne travaille, elle parle=il parle=la personne parle,
    née=né=né(e), âgée de=âgé de=âgé(e) de, mariée=marié=marié(e), la candidate=le candidat=la personne,
    mère de=père de=parent de
  es: >-
    ella=él=la persona, nacida=nacido=nacido/a, casada=casado=casado/a, soltera=soltero=soltero/a,
    la candidata=el candidato=la persona, candidata=candidato=persona, madre de=padre de=progenitor de
  pt: >-
    ela=ele=a pessoa, dela=dele=da pessoa, nascida=nascido=nascido/a, casada=casado=casado/a, solteira=solteiro=solteiro/a,
    a candidata=o candidato=a pessoa, candidata=candidato=pessoa, mãe de=pai de=responsável por
  it: >-
    lei ha=lui ha=la persona ha, lei è=lui è=la persona è, nata=nato=nato/a, sposata=sposato=sposato/a,
    la candidata=il candidato=la persona, candidata=candidato=persona, madre di=padre di=genitore di
  ja: 彼女は=彼は=本人は, 彼女の=彼の=本人の, 彼女が=彼が=本人が, 彼女を=彼を=本人を, 彼女に=彼に=本人に
  ko: 그녀는=그는=본인은, 그녀의=그의=본인의, 그녀가=그가=본인이, 그녀를=그를=본인을
  zh: 她=他=此人
