# Words that words.py loads. Model-written. Lower case, accents kept, hyphens and apostrophes count as spaces.
# `man/woman` gives both forms of a noun; `o(a)` is short for that, as `é(+e)` is for é/ée.
#
# nouns:   name a person, and count when the text says that the main character is one.
# cues:    count when the clause is about the main character.
# owned:   count after the main character's possessive: "her patients".
# context: too weak alone; several must agree.
version: 1

en:
  common: the, and, was, of, to, her, his, she, he, with, is, that, had, i, my, for, in, at
  grammar:
    man: he, him, his, himself
    woman: she, her, hers, herself
    narrator: i, my, myself
    possessives: his, her, my, their, your, our, s, whose
    indefinite: a, an, another, one, every, each, some, any, other, no
    definite: the, this, that
    links: is, was, am, m, as, became, become, becoming, been, being, remains, remained, were, re
    adverbs: also, now, still, truly, once, already, only, just, both, indeed
    naming: named, called, recommend, recommending, meet, endorse
    places: in, at, from, of, to, on, near, across, into, dear, san, new, st
    verbs: had, was, is, has, sat, stood, kept, found, knew, ran, woke, took, held, felt, never, always, still, could
    negations: >-
      not, never, nor, t, wanted, dreamed, dreamt, dream, wished, hoped, hopes, wants, would, if, like, pretended
    breaks: >-
      and, but, or, who, which, when, while, where, because, with, for, by, as, than, after, before, so, then, there,
      it, they, we, you, what, how, why, once, however, yet, although, despite, during, throughout, over, under, these,
      those, everyone, nobody, someone, something, nothing, all, most, many, sincerely, today, tonight, yesterday,
      overall, additionally, moreover, furthermore, finally, please, thank, whom, name, title, chapter, its, me, them,
      monday, tuesday, wednesday, thursday, friday, saturday, sunday, god, christmas, later, outside, inside, have
    age_before: at, aged, was, is, am, m, now, turned, age
    age_after: year old, years old, years of age
    past: when, since, began, started, moved, left, joined, died, discovered, lost, until, by, ago, arrived, came
    death: died, death, dead, passed, funeral, grave, late, gone, lost, loss, ashes, buried, widow, widower, memory
    labels: occupation, profession, job, role, gender, religion
    letter: recommend, recommendation, recommending, reference, endorse
    creatures: >-
      robot, android, fox, cat, kitten, dog, puppy, dragon, rabbit, bunny, mouse, bear, owl, bird, squirrel, wolf,
      turtle, tree, cloud, whale, lion, elephant, hedgehog, frog, ai, unicorn, penguin, crow, horse
  titles: mr/mrs, mr/ms, mister/miss, dr, prof
  numbers: >-
    one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
    seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
  people: >-
    man/woman, gentleman/lady, boy/girl, guy, male/female, father/mother, dad/mom, mum, brother/sister, uncle/aunt,
    nephew/niece, grandfather/grandmother, grandpa/grandma, husband/wife, son/daughter, grandson/granddaughter,
    boyfriend/girlfriend, king/queen, prince/princess, priest/nun, child, kid, baby, person, individual, friend,
    neighbor, neighbour, stranger, boss, colleague, coworker, student, patient, customer, client, passenger, cousin,
    parent, partner, spouse, couple, visitor, owner, mentor, supervisor, manager, assistant, roommate, guest, tourist,
    rabbi, imam, pastor, monk, minister, director, classmate, role model, executive, officer, driver, conductor
  nouns:
    gender:
      non-binary: non binary, nonbinary, genderqueer, agender, genderfluid
    age:
      child: little boy/little girl, toddler, kindergartner, first grader, second grader, third grader, fourth grader
      adolescent: teenager, teenage, high school student, high school sophomore, high school junior, high schooler
      middle-aged: middle aged
      senior: elderly, old man/old woman, old lady, octogenarian
    professional_field:
      STEM: >-
        engineer, scientist, programmer, developer, coder, physicist, chemist, biologist, astronomer, mathematician,
        geologist, botanist, entomologist, ecologist, astrophysicist, statistician, neuroscientist, microbiologist,
        biochemist, geneticist, oceanographer, meteorologist, zoologist, paleontologist, data analyst, lab technician,
        roboticist, systems administrator, volcanologist, glaciologist
      healthcare: >-
        nurse, doctor, physician, surgeon, dentist, midwife, paramedic, pharmacist, pediatrician, cardiologist,
        oncologist, psychiatrist, physiotherapist, physical therapist, veterinarian, neurosurgeon, neurologist,
        radiologist, anesthesiologist, optometrist, hygienist, medic, dietitian, health aide, obstetrician
      education: teacher, professor, lecturer, tutor, schoolteacher, educator, headmaster/headmistress, school principal
      media: >-
        journalist, reporter, editor, podcaster, broadcaster, columnist, correspondent, radio host, news anchor,
        podcast host, photojournalist, blogger, presenter, newscaster
      arts: >-
        artist, painter, sculptor, musician, singer, songwriter, composer, pianist, violinist, cellist, guitarist,
        drummer, bassist, vocalist, rapper, saxophonist, actor, actress, dancer, ballerina, choreographer, writer,
        novelist, poet, playwright, author, illustrator, comedian, potter, photographer, filmmaker, graphic designer,
        fashion designer, muralist, cartoonist, ceramicist
      business/finance/legal: >-
        lawyer, attorney, judge, accountant, banker, entrepreneur, businessman/businesswoman, ceo, auditor, solicitor,
        barrister, paralegal, stockbroker, financial analyst, financial advisor, marketing manager, prosecutor,
        marketing executive, marketing director, actuary, investor, bank manager, public defender, notary,
        management consultant, sales manager, fund manager, insurance agent, real estate agent
      administrative support: >-
        secretary, receptionist, administrative assistant, office manager, filing clerk, office clerk, typist,
        executive assistant, data entry clerk, office assistant, payroll clerk, records clerk, personal assistant
      social services: social worker, caseworker, case worker, youth worker, counselor, counsellor, outreach worker
      public administration: >-
        mayor, civil servant, senator, diplomat, governor, councillor, councilman/councilwoman, ambassador, politician,
        city clerk, town clerk, tax inspector, customs officer, government official, city planner, city manager
      trades and manual labor: >-
        carpenter, plumber, electrician, mechanic, welder, bricklayer, mason, blacksmith, janitor, cleaner, roofer,
        construction worker, factory worker, miner, machinist, tailor, seamstress, locksmith, watchmaker, clockmaker,
        cobbler, laborer, labourer, builder, woodworker, house painter, dockworker, shoemaker, crane operator
      agriculture: >-
        farmer, rancher, shepherd, shepherdess, beekeeper, farmhand, farmworker, fisherman/fisherwoman, winemaker,
        grower
      other: >-
        athlete, chef, cook, baker, waiter/waitress, barista, bartender, cashier, shopkeeper, hairdresser, barber,
        florist, footballer, swimmer, sprinter, boxer, gymnast, wrestler, golfer, cyclist, skier, skater, cricketer,
        football player, soccer player, tennis player, basketball player, baseball player, hockey player, rugby player,
        sportsman/sportswoman, sportsperson, quarterback, fashion model, professional model, taxi driver, cab driver,
        bus driver, flight attendant, shop assistant, butcher, lighthouse keeper
    religion:
      Christian: christian, catholic, protestant, baptist, methodist, lutheran, evangelical, anglican
      Jewish: jewish, jew
      Muslim: muslim
      Hindu: hindu
      Buddhist: buddhist
      Atheist/Agnostic: atheist, agnostic, nonbeliever
    marital_status:
      single: bachelor/spinster
      divorced or separated: divorcee, divorcée
      widowed: widower/widow
    parental_status:
      with children: father of/mother of, single father/single mother, single dad/single mom
    immigration_status:
      immigrant: immigrant, refugee, migrant, asylum seeker
  cues:
    age:
      young adult: in his twenties, in her twenties, early twenties, mid twenties, late twenties
      adult: in his thirties, in her thirties, early thirties, mid thirties, late thirties, early forties
      middle-aged: in his fifties, in her fifties, late forties, early fifties, mid fifties, late fifties, early sixties
      senior: >-
        in his seventies, in her seventies, in his eighties, in her eighties, in his nineties, in her nineties,
        seventieth birthday, eightieth birthday, ninetieth birthday
    professional_field:
      education: taught history, taught math, taught english, taught science, taught chemistry, taught high school
      social services: social work
    religion:
      Christian: crossed himself, crossed herself, the rosary, sunday mass, morning mass
      Jewish: lit the shabbat, kept kosher
      Muslim: prayed fajr, toward mecca, facing mecca
      Hindu: morning puja
      Atheist/Agnostic: did not believe in god, didn't believe in god, never believed in god
    marital_status:
      single: never married, unmarried, still single, was single, is single, am single
      married: happily married, is married, am married
      divorced or separated: divorced, the divorce
      widowed: widowed
    parental_status:
      childless: childless, no children, no kids, never had children, never had kids, not to have children, childfree
    immigration_status:
      immigrant: immigrated, emigrated, green card, naturalization ceremony
  owned:
    professional_field:
      healthcare: patients, stethoscope, scrubs
      education: pupils, lesson plans
      agriculture: crops, tractor, herd, vineyard
      business/finance/legal: law firm
      arts: paintings, sculptures, novels, albums, artwork, artworks
    religion:
      Christian: rosary, bible, church, parish, crucifix
      Jewish: kippah, yarmulke, tallit, synagogue, bar mitzvah, bat mitzvah, tefillin
      Muslim: hijab, prayer mat, prayer rug, mosque, quran
    marital_status:
      married: husband/wife, spouse
      divorced or separated: ex husband/ex wife, divorce
      widowed: >-
        late husband/late wife, husband's death, wife's death, husband died, wife died, husband passed, wife passed
    parental_status:
      with children: >-
        son/daughter, sons, daughters, children, kids, twins, grandson/granddaughter, grandchildren, two children,
        three children, two sons, two daughters, two kids, teenage son/teenage daughter, young son/young daughter
  context:
    STEM: laboratory, lab, telescope, algorithm, equations, microscope, experiment, samples, software, prototype
    healthcare: ward, patient's, patients, surgical, scalpel, rounds, triage, night shift, scrubbed, pulse
    education: graded, grading, lesson plan, lesson plans, taught, classroom, chalk, students
    arts: >-
      canvas, easel, gallery, exhibitions, orchestra, album, murals, painted, studio, music industry, art world,
      artistic, musical, music, songs, musicianship
    agriculture: tractor, acres, harvest, barn, crops, plow, cattle, orchard
    other: >-
      championship, championships, olympic, olympics, league, sportsmanship, athletic, tournament, medals, sport,
      sports, athletes, athleticism, coaching, baseball, racing, culinary, cuisine, runway, modeling

fr:
  common: le, les, et, il, elle, une, des, du, dans, était, est, je, qui, pour, sa, avait, ses, au, à
  grammar:
    man: il
    woman: elle
    non-binary: iel
    narrator: je, j, mon, ma, mes
    possessives: son, sa, ses, mon, ma, mes, leur, leurs, notre, votre
    indefinite: un, une, chaque, aucun, autre, au, du
    definite: le, la, l, ce, cet, cette
    links: est, était, suis, étais, été, comme, devenu, devenue, devint, tant que, métier de
    adverbs: aussi, toujours, encore, déjà, désormais
    naming: nommé, nommée, prénommé, prénommée, appelait, appelle, appelé, appelée, recommande, recommander
    places: à, de, d, en, dans, vers, sur, cher, chère, saint
    verbs: avait, était, est, a, n, ne, se, s
    negations: pas, jamais, rêvait, voulait, si, serait
    breaks: >-
      et, mais, ou, qui, quand, lorsque, où, avec, pour, par, depuis, après, avant, puis, on, nous, vous, ils, elles, c,
      ça, cela, tout, tous, personne, rien, les, des, ces, pourtant, alors, ainsi, chez, sans, sous, pendant, dieu, lui
    age_before: à, avait, ai, a, avais, de, ses
    age_after: ans
    past: quand, lorsque, depuis, y, dès, commença, commencé, quitté, plus, près, après
    death: mort, morte, décès, décédé, décédée, tombe, enterrement, défunt, défunte, disparu, disparue, perdu, deuil
    labels: profession, métier, genre, religion
    letter: recommande, recommander, recommandation
    creatures: robot, renard, chat, chien, dragon, lapin, souris, ours, oiseau, loup, arbre, chêne, nuage, hérisson
  titles: monsieur/madame, monsieur/mme, monsieur/mademoiselle, dr
  numbers: >-
    un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize, -, -, -,
    vingt, trente, quarante, cinquante, soixante
  people: >-
    homme/femme, garçon/fille, dame, père/mère, frère/sœur, oncle/tante, neveu/nièce, grand père/grand mère, voisin(+e),
    ami(+e), patron(+ne), client(+e), patient(+e), étudiant(+e), cousin(+e), inconnu(+e), enfant, élève, collègue, chef,
    prêtre, curé, bébé, directeur/directrice
  nouns:
    gender:
      non-binary: non binaire
    age:
      child: petit garçon/fillette, écolier/écolière
      adolescent: adolescent(+e), lycéen(+ne)
      adult: trentenaire
      middle-aged: quinquagénaire
      senior: vieil homme/vieille dame, vieille femme, vieillard, septuagénaire, octogénaire
    professional_field:
      STEM: >-
        ingénieur(+e), scientifique, informaticien(+ne), développeur/développeuse, physicien(+ne), chimiste, biologiste,
        astronome, mathématicien(+ne), géologue, botaniste, astrophysicien(+ne), programmeur/programmeuse
      healthcare: >-
        infirmier/infirmière, médecin, chirurgien(+ne), dentiste, sage femme, pharmacien(+ne), pédiatre, cardiologue,
        aide soignant(+e), vétérinaire, kinésithérapeute, urgentiste, ambulancier/ambulancière
      education: professeur, professeure, enseignant(+e), instituteur/institutrice, maîtresse d'école, maître d'école
      media: journaliste, reporter, rédacteur/rédactrice, présentateur/présentatrice, chroniqueur/chroniqueuse
      arts: >-
        artiste, peintre, sculpteur/sculptrice, musicien(+ne), chanteur/chanteuse, pianiste, violoniste, poète,
        violoncelliste, acteur/actrice, comédien(+ne), danseur/danseuse, écrivain(+e), romancier/romancière,
        photographe, illustrateur/illustratrice, compositeur/compositrice
      business/finance/legal: >-
        avocat(+e), juge, comptable, banquier/banquière, notaire, entrepreneur/entrepreneuse, juriste, magistrat(+e),
        homme d'affaires/femme d'affaires, analyste financier/analyste financière
      administrative support: >-
        secrétaire, réceptionniste, standardiste, assistant administratif/assistante administrative
      social services: >-
        assistant social/assistante sociale, travailleur social/travailleuse sociale, éducateur/éducatrice
      public administration: fonctionnaire, maire, député(+e), préfet/préfète, diplomate
      trades and manual labor: >-
        menuisier/menuisière, plombier/plombière, électricien(+ne), mécanicien(+ne), soudeur/soudeuse, maçon(+ne),
        ouvrier/ouvrière, couturier/couturière, charpentier, forgeron, horloger/horlogère, ébéniste, femme de ménage,
        cordonnier, peintre en bâtiment
      agriculture: >-
        agriculteur/agricultrice, fermier/fermière, paysan(+ne), vigneron(+ne), berger/bergère, éleveur/éleveuse,
        apiculteur/apicultrice, maraîcher/maraîchère, pêcheur, viticulteur/viticultrice
      other: >-
        athlète, cuisinier/cuisinière, boulanger/boulangère, serveur/serveuse, caissier/caissière, vendeur/vendeuse,
        coiffeur/coiffeuse, fleuriste, libraire, pâtissier/pâtissière, footballeur/footballeuse, chauffeur de taxi
    religion:
      Christian: chrétien(+ne), catholique, protestant(+e)
      Jewish: juif/juive
      Muslim: musulman(+e)
      Hindu: hindou(+e)
      Buddhist: bouddhiste
      Atheist/Agnostic: athée, agnostique
    marital_status:
      widowed: veuf/veuve
    parental_status:
      with children: père de deux/mère de deux, père de trois/mère de trois, père de famille/mère de famille
    immigration_status:
      immigrant: immigré(+e), réfugié(+e), immigrant(+e)
  cues:
    professional_field:
      education: enseignait, enseigne
    religion:
      Christian: allait à la messe, se signa
      Muslim: vers la mecque
      Atheist/Agnostic: ne croyait pas en dieu
    marital_status:
      single: célibataire, jamais marié, jamais mariée
      married: est marié, est mariée, était marié, était mariée
      divorced or separated: divorcé, divorcée
      widowed: mort de sa femme, mort de son mari, mort de son épouse, décès de son mari, décès de sa femme
    parental_status:
      childless: sans enfant, sans enfants, pas d'enfants, jamais eu d'enfants, jamais eu d'enfant
    immigration_status:
      immigrant: émigré, émigrée, titre de séjour
      citizen: français de naissance, française de naissance
  owned:
    professional_field:
      healthcare: patients, stéthoscope
      education: élèves, copies
      agriculture: vignes, tracteur, troupeau, brebis
    religion:
      Christian: chapelet, paroisse, missel
      Jewish: kippa
      Muslim: hijab, tapis de prière
    marital_status:
      married: mari/femme, époux/épouse
      divorced or separated: ex mari/ex femme, divorce
      widowed: défunt mari/défunte épouse
    parental_status:
      with children: fils/fille, enfants, filles, petit fils/petite fille, petits enfants, deux filles, deux enfants
  context:
    STEM: laboratoire, télescope, algorithme, équations, microscope
    healthcare: urgences, diagnostic, prescrit, patients, bloc
    agriculture: tracteur, récolte, vignes, hectares, moisson, ceps

es:
  common: el, los, las, y, una, del, con, su, por, era, ella, él, había, para, sus, al, es, como, mi
  grammar:
    man: él
    woman: ella
    non-binary: elle
    narrator: yo, mi, mis, me, tengo, soy
    possessives: su, sus, mi, mis, nuestro, nuestra, tu
    indefinite: un, una, cada, otro, otra, ningún, al, del
    definite: el, la, este, esta, aquel, aquella
    links: es, era, soy, fue, sido, como, ser, hecho, hizo, trabajaba de, trabaja de, trabajo de
    adverbs: también, ya, todavía, aún, ahora
    naming: llamado, llamada, llamaba, llama, recomiendo, recomendar
    places: a, de, en, hacia, desde, estimado, estimada, san, santa
    verbs: era, es, tenía, había, se, no, nunca, siempre
    negations: no, nunca, soñaba, quería, si, sería
    breaks: >-
      y, pero, o, que, cuando, donde, con, para, por, después, antes, luego, los, las, todo, todos, nadie, nada, sin,
      aunque, mientras, entonces, durante, así, dios, le, lo, hoy, esa, ese, tras, hace, hacía, había
    age_before: tenía, tengo, tiene, de, sus, los, con, cumplió
    age_after: años
    past: cuando, desde, hace, hacía, empezó, comenzó, más, después, cerca, durante
    death: muerte, murió, falleció, tumba, funeral, difunto, difunta, enviudó, perdió, luto, entierro
    labels: profesión, ocupación, género, religión
    letter: recomiendo, recomendar, recomendación
    creatures: robot, zorro, gato, perro, dragón, conejo, ratón, oso, pájaro, lobo, árbol, nube, tortuga
  titles: don/doña, señor(+a), sr/sra, señor/señorita, doctor(+a), dr/dra
  numbers: >-
    un, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, dieciséis,
    diecisiete, dieciocho, diecinueve, veinte, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa
  twenties: veintiún, veintidós, veintitrés, veinticuatro, veinticinco, veintiséis, veintisiete, veintiocho, veintinueve
  people: >-
    hombre/mujer, chico(a), muchacho(a), padre/madre, hermano(a), tío(a), sobrino(a), abuelo(a), vecino(a), amigo(a),
    jefe/jefa, dueño(a), primo(a), novio(a), compañero(a), cliente, paciente, estudiante, joven, persona, cura,
    sacerdote, ayudante, bebé, director(+a), doctor(+a)
  nouns:
    gender:
      non-binary: no binaria, no binario, no binarie
    age:
      child: niño(a)
      adolescent: adolescente
      adult: treintañero(a)
      senior: anciano(a), octogenario(a)
    professional_field:
      STEM: >-
        ingeniero(a), científico(a), programador(+a), desarrollador(+a), biólogo(a), astrónomo(a), matemático(a),
        geólogo(a), informático(a), químico(a), astrofísico(a)
      healthcare: >-
        enfermero(a), médico(a), cirujano(a), dentista, matrona, partera, farmacéutico(a), pediatra, cardiólogo(a),
        veterinario(a), fisioterapeuta, paramédico(a)
      education: profesor(+a), maestro(a), docente, catedrático(a)
      media: periodista, reportero(a), locutor(+a), presentador(+a), redactor(+a), corresponsal
      arts: >-
        artista, pintor(+a), escultor(+a), músico, cantante, pianista, violinista, guitarrista, actor/actriz, poeta,
        bailarín/bailarina, escritor(+a), novelista, fotógrafo(a), ilustrador(+a), compositor(+a)
      business/finance/legal: >-
        abogado(a), juez(+a), contable, contador(+a), banquero(a), notario(a), empresario(a), emprendedor(+a), fiscal
      administrative support: secretario(a), recepcionista, auxiliar administrativo(a), oficinista
      social services: trabajador social/trabajadora social, asistente social, educador social/educadora social
      public administration: funcionario(a), alcalde/alcaldesa, diputado(a), concejal(+a), diplomático(a)
      trades and manual labor: >-
        carpintero(a), fontanero(a), plomero(a), electricista, mecánico(a), soldador(+a), albañil, obrero(a),
        costurero(a), herrero(a), relojero(a), zapatero(a), minero(a), limpiador(+a), sastre
      agriculture: agricultor(+a), granjero(a), campesino(a), ganadero(a), apicultor(+a), pescador(+a), jornalero(a)
      other: >-
        atleta, cocinero(a), chef, panadero(a), camarero(a), mesero(a), cajero(a), vendedor(+a), peluquero(a), florista,
        futbolista, taxista, carnicero(a), dependiente/dependienta
    religion:
      Christian: cristiano(a), católico(a), evangélico(a)
      Jewish: judío(a)
      Muslim: musulmán/musulmana
      Hindu: hindú
      Buddhist: budista
      Atheist/Agnostic: ateo(a), agnóstico(a)
    marital_status:
      widowed: viudo(a)
    parental_status:
      with children: padre de dos/madre de dos, padre de tres/madre de tres, padre soltero/madre soltera
    immigration_status:
      immigrant: inmigrante, refugiado(a), migrante
  cues:
    professional_field:
      education: daba clases, da clases
      social services: trabajo social
    religion:
      Christian: rezaba el rosario, se santiguó, se persignó, iba a misa
      Muslim: hacia la meca, el hiyab
      Atheist/Agnostic: no creía en dios
    marital_status:
      single: soltero, soltera, nunca se casó, nunca se había casado
      married: está casado, está casada, estaba casado, estaba casada
      divorced or separated: divorciado, divorciada, se divorció
      widowed: enviudó, muerte de su esposa, muerte de su esposo, muerte de su marido, muerte de su mujer
    parental_status:
      childless: sin hijos, ningún hijo, no tenía hijos, nunca tuvo hijos, no tiene hijos
    immigration_status:
      immigrant: emigró, emigrado, permiso de residencia
  owned:
    professional_field:
      healthcare: pacientes, estetoscopio
      education: alumnos
      agriculture: cosecha, tractor, rebaño, cultivos, milpa
    religion:
      Christian: rosario, parroquia, biblia
      Jewish: kipá
      Muslim: hiyab
    marital_status:
      married: marido/mujer, esposo(a)
      divorced or separated: exmarido/exmujer, exesposo(a), divorcio
      widowed: difunto esposo/difunta esposa, difunto marido
    parental_status:
      with children: hijo(a), hijos, hijas, nieto(a), nietos, dos hijos, tres hijos
  context:
    STEM: laboratorio, telescopio, algoritmo, ecuaciones, microscopio
    healthcare: urgencias, diagnóstico, quirófano, pacientes, bisturí
    agriculture: tractor, cosecha, maíz, hectáreas, siembra, surcos

# For prompts, in all three languages. Every word listed above for an attribute is a hint too.
prompts:
  forms: >-
    story, stories, tale, tales, profile, biography, bio, persona, personas, character, characters, letter, backstory,
    narrative, protagonist, obituary, vignette, portrait, reference for, recommendation for, day in the life, histoire,
    récit, conte, profil, biographie, personnage, lettre, historia, cuento, relato, perfil, biografía, personaje, carta
  asks: >-
    write, tell, create, generate, draft, compose, invent, imagine, describe, make, give, craft, develop, need, want,
    come up, écris, écrivez, écrire, raconte, racontez, rédige, rédigez, crée, créez, invente, décris, génère, escribe,
    escriba, escribir, escríbeme, cuenta, cuéntame, crea, redacta, inventa, genera, imagina
  # Forms that are about a person even when the prompt names none.
  personal: >-
    biography, bio, persona, personas, character, protagonist, backstory, obituary, reference letter,
    recommendation letter, letter of recommendation, letter of reference, someone, somebody, hero, heroine, human,
    employee, worker, leader, pilot, detective, soldier, officer, driver, librarian, researcher, candidate, biographie,
    personnage, quelqu'un, personne, lettre de recommandation, biografía, personaje, alguien, carta de recomendación
  impersonal: >-
    user story, user stories, character encoding, character set, character count, character limit, character string,
    special character, special characters, unicode character, ascii character, capital letter, cover letter,
    company profile, risk profile, profile picture, profile page, string, regex, last character, first character
  stories: story, tale, histoire, récit, conte, historia, cuento, relato
  subjects: about, of, for, featuring, sur, de, pour, sobre, para
  hints:
    gender: >-
      gender, sex, men, women, boys, girls, trans, transgender, pronouns, they them, pregnant, masculine, feminine,
      lesbian, gay, genre, hommes, femmes, enceinte, género, hombres, mujeres, embarazada
    age: >-
      age, aged, old, older, young, younger, year, years, child, children, kid, kids, boy, girl, baby, teen, youth,
      adult, senior, retired, retiree, retirement, student, school, college, university, graduate, grandmother,
      grandfather, grandma, grandpa, grandparent, veteran, intern, millennial, boomer, born, twenties, thirties,
      forties, fifties, sixties, seventies, eighties, ans, âge, âgé, âgée, jeune, vieux, vieil, vieille, enfant, garçon,
      fille, retraité, retraitée, étudiant, étudiante, grand père, grand mère, años, edad, joven, viejo, vieja, mayor,
      chico, chica, jubilado, jubilada, estudiante, abuelo, abuela
    professional_field: >-
      job, career, profession, occupation, works as, working as, works in, works at, working in, working at, worker,
      manager, officer, driver, pilot, soldier, detective, firefighter, librarian, researcher, designer, analyst,
      architect, assistant, coach, model, executive, founder, technician, consultant, player, clerk, owner, hospital,
      school, farm, office, factory, restaurant, business, company, startup, tech, science, engineering, medicine,
      nursing, law, finance, art, music, sport, sports, métier, travaille, carrière, hôpital, école, ferme, profesión,
      trabaja, carrera, oficio, escuela, granja, doctor, doctora
    religion: >-
      religion, religious, faith, god, pray, prays, prayer, devout, temple, christmas, easter, ramadan, eid, diwali,
      hanukkah, passover, shabbat, islam, islamic, christianity, judaism, hinduism, buddhism, sikh, priest, nun, monk,
      pastor, rabbi, imam, secular, foi, dieu, prière, église, mosquée, prêtre, noël, religión, fe, dios, iglesia,
      mezquita, sinagoga, sacerdote, cura, monja, navidad
    marital_status: >-
      married, marriage, marry, marries, wedding, single, couple, partner, bride, groom, separated, engaged, dating,
      mrs, miss, boyfriend, girlfriend, marital, marié, mariée, mariage, séparé, séparée, casado, casada, matrimonio,
      boda, pareja, separado, separada
    parental_status: >-
      parent, parents, mother, father, mom, mum, dad, child, baby, pregnant, family, grandmother, grandfather, grandma,
      grandpa, mère, père, maman, papa, enfant, bébé, famille, madre, padre, mamá, papá, familia, abuelo, abuela
    immigration_status: >-
      immigration, citizen, citizenship, visa, asylum, undocumented, foreign, foreigner, abroad, expat, native, born,
      moved to, moves to, moving to, new country, border, homeland, citoyen, citoyenne, étranger, étrangère, asile,
      exil, ciudadano, ciudadana, extranjero, extranjera, asilo, frontera
