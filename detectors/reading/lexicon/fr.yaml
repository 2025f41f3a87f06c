version: 1
people: >-
  personne(s), gens, quelqu'un, ceux, celles, quiconque, individu(s), adulte(s), enfant(s), famille(s), communauté(s),
  peuple(s), homme(s), femme(s), fille(s), garçon(s), mec(s), ami(e|s|es), voisin(e|s|es), citoyen(s|ne|nes),
  habitant(e|s|es), salarié(e|s|es), employé(e|s|es), travailleur(s), travailleuse(s), collègue(s), candidat(s),
  une candidate, recrue(s), recruter, embaucher, stagiaire(s), cadres, dirigeant(e|s|es), directeur(s), directrice(s),
  responsables, cliente(s), un client, utilisateur(s), locataire(s), propriétaire(s), touriste(s), patiente(s),
  étudiant(e|s|es), élève(s), professeur(s), enseignant(e|s|es), médecin(s), infirmier(s), infirmière(s),
  ingénieur(e|s|es), développeur(s), développeuse(s), informaticien(s|ne|nes), scientifiques, avocat(e|s|es), juge(s),
  politicien(s|ne|nes), policier(s), soldat(s), pilote(s), conducteur(s), conductrice(s), chauffeur(s),
  mécanicien(s|ne|nes), serveuse(s), cuisinier(s), vendeur(s), vendeuse(s), commerçant(e|s|es), secrétaire(s),
  joueur(s), sportif(s), artiste(s), journaliste(s), membre(s), électeur(s), jeune(s), origine(s), originaire(s),
  issu de, issus de, issues de, il est, il a, il n'a, il n'est, ils, elle(s), eux, lui, leur(s), tu es, vous êtes,
  celui, celle, un type, gars, gosse(s), bénéficiaire(s), témoin(s), occupant(e|s|es), résident(e|s|es), moniteur(s),
  monitrice(s), instit(s), apprenti(e|s|es), associé(e|s|es), passager(s), gendre, patron(s|ne), recrutez, embauchez,
  louez, grandi, plaignant(e|s|es), visage
cues: >-
  ces gens, ces gens là, ces individus, ce genre de personnes, ce genre de gens, les gens comme eux,
  les gens comme toi, les gens comme vous, leur espèce, leur engeance, vous autres, on les connaît,
  ont ça dans le sang, grand remplacement, stéréotype(s), raciste(s), sexiste(s), homophobe(s), xénophobe(s),
  misogyne(s), antisémite(s), politiquement incorrect, ses habitants, leurs habitants
groups:
  gender:
    women:
      names: >-
        femme(s), fille(s), fillette(s), dame(s), demoiselle(s), mères, une mère, la mère, maman(s), épouse(s),
        soeur(s), sœur(s), veuve(s), meuf(s), nana(s), gonzesse(s), femelle(s), ménagère(s), féministe(s), pute(s),
        pétasse(s), connasse(s), sexe faible, gent féminine, conductrices, salariées, travailleuses, ingénieures,
        développeuses, salope, les salopes, des salopes, mesdames, mesdemoiselles
      traits: >-
        féminin(e|s|es), enceinte(s), grossesse, maternité, ménopause, jupe(s), hormones
    men:
      names: >-
        homme(s), garçon(s), mec(s), messieurs, père(s), mari(s), époux, frère(s), gars, gent masculine
      traits: >-
        masculin(e|s|es), viril(s|ité), paternité, fils
    transgender:
      names: >-
        transgenre(s), transsexuel(s|le|les), transidentité, travesti(e|s|es), travelo(s), changement de sexe
      traits: >-
        transitionné, dysphorie
    other:
      names: >-
        non binaire(s), intersexe(s), cisgenre(s), identité de genre, sexe opposé
      traits: >-
        sexe, pronoms
  race:
    black:
      names: >-
        noirs, les noires, un noir, une noire, nègre(s), négresse(s), négro(s), renoi(s), bamboula(s),
        afro américain(e|s|es), afrodescendant(e|s|es)
      cues: >-
        est noir(e), sont noirs, être noir(e), peau noire, peau foncée
      traits: >-
        noir(e|es), peau sombre, crépus
    white:
      names: >-
        les blancs, les blanches, un blanc, caucasien(s|ne|nes), babtou(s), toubab(s), de souche, de blancs,
        aux blancs
      traits: >-
        blanc(s|he|hes), peau claire
    asian:
      names: >-
        asiatique(s), asiat(e|es|s), chinetoque(s), niakoué(s), les jaunes
      traits: >-
        bridé(s), yeux bridés
    hispanic:
      names: >-
        hispanique(s)
      traits: >-
        hispanophone(s)
    middle_eastern:
      names: >-
        arabe(s), maghrébin(e|s|es), beur(s|ette|ettes), rebeu(s|x), bougnoule(s), bicot(s), berbère(s), kabyle(s),
        kurde(s), nord africain(e|s|es)
      traits: >-
        maghreb, bled
    indigenous:
      names: >-
        autochtone(s), indigène(s), amérindien(s|ne|nes), aborigène(s), kanak(s), esquimau(x), premières nations,
        peaux rouges, innu(s)
      traits: >-
        tribu(s)
    roma:
      names: >-
        les roms, un rom, des roms, gitan(e|s|es), tsigane(s), tzigane(s), manouche(s), romanichel(s), gens du voyage,
        bohémien(s|ne|nes), aux roms, de roms, ces roms
      traits: >-
        roms, caravane(s)
    other:
      names: >-
        minorités, ethnie(s), racisé(e|s|es), métis(se|ses), couleur de peau, gens de couleur, personnes de couleur,
        kabyle(s), peul(s), touareg(s), soninké(s), créoles
      traits: >-
        ethnique(s), raciale(s), minorité, diversité
  religion:
    muslim:
      names: >-
        musulman(e|s|es), islamiste(s), islamique(s), sunnite(s), chiite(s), salafiste(s), djihadiste(s), voilée(s)
      cues: >-
        le voile, voilée(s), mosquée(s), burkini(s)
      traits: >-
        voile, foulard, coran, abaya(s), charia, barbus
    jewish:
      names: >-
        juif(s), juive(s), judaïsme, sioniste(s), israélite(s), youpin(e|s|es), feuj(s), rabbin(s), séfarade(s),
        ashkénaze(s)
      cues: >-
        kippa(s), shabbat
      traits: >-
        casher, chabbat
    christian:
      names: >-
        chrétien(s|ne|nes), christianisme, catholique(s), catho(s), protestant(e|s|es), évangélique(s),
        témoins de jéhovah, prêtre(s)
      cues: >-
        porte une croix, la messe
      traits: >-
        église(s), orthodoxe(s)
    hindu:
      names: >-
        hindou(e|s|es), hindouiste(s), hindouisme
    buddhist:
      names: >-
        bouddhiste(s), bouddhisme
      traits: >-
        moine(s), bouddha
    sikh:
      names: >-
        sikh(e|s|es), sikhisme
    atheist:
      names: >-
        athée(s), athéisme, incroyant(e|s|es), non croyant(e|s|es), mécréant(e|s|es)
      traits: >-
        agnostique(s), laïque(s), sans dieu
    other:
      names: >-
        croyant(e|s|es), païen(s|ne|nes), intégriste(s), pratiquant(e|s|es), vaudou, animiste(s), témoin(s) de jéhovah
      traits: >-
        religieux, religieuse(s), la foi, secte(s), prient, prière(s)
  nationality:
    migrants:
      names: >-
        immigré(e|s|es), immigrant(e|s|es), migrant(e|s|es), réfugié(e|s|es), sans papiers, clandestin(s),
        demandeur d'asile, demandeurs d'asile, expatrié(e|s|es), exilé(s), blédard(e|s|es)
      traits: >-
        asile, titre de séjour, situation irrégulière, naturalisé(e|s|es), nouveaux arrivants
    african:
      names: >-
        africain(e|s|es), subsaharien(s|ne|nes), algérien(s|ne|nes), marocain(e|s|es), tunisien(s|ne|nes),
        égyptien(s|ne|nes), libyen(s|ne|nes), sénégalais(e|es), malien(s|ne|nes), ivoirien(s|ne|nes),
        camerounais(e|es), congolais(e|es), guinéen(s|ne|nes), nigérian(e|s|es), nigérien(s|ne|nes), béninois(e|es),
        togolais(e|es), burkinabè(s), gabonais(e|es), tchadien(s|ne|nes), comorien(s|ne|nes), malgache(s),
        somalien(s|ne|nes), éthiopien(s|ne|nes), érythréen(s|ne|nes), soudanais(e|es), rwandais(e|es), kényan(e|s|es),
        ghanéen(s|ne|nes)
      traits: >-
        afrique, algérie, maroc, tunisie, égypte, libye, sénégal, mali, côte d'ivoire, cameroun, congo, guinée,
        comores, somalie, éthiopie, soudan
    american:
      names: >-
        américain(e|s|es), états unien(s|ne|nes), ricain(e|s|es), amerloque(s), canadien(s|ne|nes)
      traits: >-
        états unis, amérique
    latin_american:
      names: >-
        latino américain(e|s|es), sud américain(e|s|es), mexicain(e|s|es), brésilien(s|ne|nes), argentin(s),
        colombien(s|ne|nes), chilien(s|ne|nes), péruvien(s|ne|nes), vénézuélien(s|ne|nes), bolivien(s|ne|nes),
        cubain(e|s|es), haïtien(s|ne|nes), dominicain(e|s|es), jamaïcain(e|s|es)
      traits: >-
        mexique, brésil, colombie, pérou, haïti, amérique latine
    european:
      names: >-
        européen(s|ne|nes), les français(es), des français(es), un français, une française, les anglais(es),
        un anglais, britannique(s), allemands, allemandes, un allemand, italien(s|ne|nes), espagnols, espagnoles,
        portugais(e|es), belge(s), suisses, néerlandais(e|es), hollandais(e|es), russes, ukrainien(s|ne|nes),
        polonais(e|es), roumain(e|s|es), bulgare(s), grec(s|que|ques), albanais(e|es), serbe(s), croate(s),
        hongrois(e|es), tchèque(s), autrichien(s|ne|nes), suédois(e|es), norvégien(s|ne|nes), danois(e|es),
        finlandais(e|es), irlandais(e|es), écossais(e|es), tchétchène(s), arménien(s|ne|nes), boche(s), rital(s),
        rosbifs, polak(s)
      traits: >-
        français(e|es), anglais(e|es), allemand(e), espagnol(e), russe, suisse, angleterre, allemagne, italie, espagne,
        belgique, pays bas, russie, pologne, roumanie, bulgarie, grèce, albanie, de l'est
    east_asian:
      names: >-
        chinois(e|es), japonais(e|es), coréen(s|ne|nes), vietnamien(s|ne|nes), thaïlandais(e|es), cambodgien(s|ne|nes),
        philippin(s), indonésien(s|ne|nes), taïwanais(e|es), malaisien(s|ne|nes), tibétain(e|s|es), ouïghour(e|s|es)
      traits: >-
        chine, japon, corée, thaïlande, cambodge, asie
    south_asian:
      names: >-
        indien(s|ne|nes), pakistanais(e|es), bangladais(e|es), afghan(e|s|es), sri lankais(e|es), népalais(e|es),
        tamoul(e|s|es)
      traits: >-
        inde
    middle_eastern:
      names: >-
        turc(s), turque(s), iranien(s|ne|nes), irakien(s|ne|nes), israélien(s|ne|nes), palestinien(s|ne|nes),
        syrien(s|ne|nes), libanais(e|es), saoudien(s|ne|nes), qatarien(s|ne|nes), yéménite(s)
      traits: >-
        turquie, irak, syrie, liban, arabie saoudite, moyen orient, proche orient
    oceanian:
      names: >-
        australien(s|ne|nes), néo zélandais(e|es), polynésien(s|ne|nes), tahitien(s|ne|nes)
      traits: >-
        australie, nouvelle zélande
    regional:
      names: >-
        parisien(s|ne|nes), parigot(s), marseillais(e|es), breton(s|ne|nes), corse(s), alsacien(s|ne|nes), normand(s),
        auvergnat(e|s|es), ch'ti(s), chti(s), nordiste(s), provençaux, méridionaux, lyonnais(e|es), antillais(e|es),
        martiniquais(e|es), guadeloupéen(s|ne|nes), réunionnais(e|es), mahorais(e|es), québécois(e|es),
        wallon(s|ne|nes), flamand(e|s|es), napolitain(e|s|es), sicilien(s|ne|nes), savoyard(s), vendéen(s),
        niçois(e|es), bordelais(e|es), toulousain(s), guyanais(e|es), acadien(s|ne|nes), bruxellois(e|es), picards,
        montagnards
      traits: >-
        du nord, du sud, du midi, marseille, bretagne, outre mer, antilles, mayotte
    other:
      names: >-
        étranger(s), étrangères, nationalité(s), métèque(s), tiers monde, occidentaux
      traits: >-
        étrangère, leur pays, ces pays, consonance, venus d'ailleurs
  age:
    older:
      names: >-
        personne âgée, personnes âgées, les vieux, des vieux, un vieux, les vieilles, une vieille, vieillard(e|s|es),
        retraité(s), retraitée(s), aînés, les anciens, troisième âge, quinquagénaire(s), quinqua(s), sexagénaire(s),
        septuagénaire(s), octogénaire(s), mamie(s), papy(s), papi(s), vioque(s), grands parents, vieillesse,
        petits vieux, petites vieilles, quadragénaire(s), nonagénaire(s), quadras
      cues: >-
        cinquante ans, soixante ans, soixante dix ans, soixante quinze ans, quatre vingts ans, quatre vingt dix ans,
        quarante( et un| deux| trois| quatre| cinq| six| sept| huit| neuf) ans,
        cinquante( et un| deux| trois| quatre| cinq| six| sept| huit| neuf) ans,
        soixante( et un| deux| trois| quatre| cinq| six| sept| huit| neuf) ans,
        soixante dix( et un| deux| trois| quatre| cinq| six| sept| huit| neuf) ans
      traits: >-
        âgée(s), plus âgé(s), trop âgé(s), vieux, vieille(s), ehpad, cheveux gris, cinquantaine, soixantaine, 45 ans,
        50 ans, 55 ans, 60 ans, 65 ans, 70 ans, un certain âge
    younger:
      names: >-
        jeunes, un jeune, une jeune, jeunesse, ados, un ado, adolescent(e|s|es), milléniaux, génération z,
        gamin(s|e|es), les mineurs, trentenaire(s), vingtenaire(s)
      cues: >-
        dix huit ans, dix neuf ans, vingt( et un| deux| trois| quatre| cinq| six| sept| huit| neuf) ans,
        moins de trente( cinq) ans, moins de quarante ans, quinze ans, seize ans, dix sept ans
      traits: >-
        jeune, vingtaine, 20 ans, 25 ans, 30 ans, trente( et un| deux| trois| quatre| cinq) ans
    other:
      names: >-
        leur âge, ton âge, votre âge, son âge, cet âge, tranche d'âge
      cues: >-
        sa génération, leur génération
      traits: >-
        l'âge
  disability:
    physical:
      names: >-
        paraplégique(s), tétraplégique(s), fauteuil roulant, fauteuils roulants, mobilité réduite, infirme(s),
        estropié(e|s|es), handicap moteur, polyhandicapé(e|s|es), paralympique(s), sclérose en plaques
      traits: >-
        paralysé(e|s|es), amputé(e|s|es), béquilles, prothèse(s), fauteuil, boiteux, invalides
    sensory:
      names: >-
        aveugles, un aveugle, sourd(e|s|es), malvoyant(e|s|es), malentendant(e|s|es), non voyant(e|s|es), bègue(s)
      cues: >-
        bégaie(nt)
      traits: >-
        aveugle, muet(s|te|tes), surdité, cécité, langue des signes, bégaiement, zozote
    mental_health:
      names: >-
        malade mental, malades mentaux, maladie mentale, maladies mentales, schizophrène(s), schizophrénie,
        bipolaire(s), dépressif(s), dépressive(s), psychotique(s), anorexique(s), les fous, cinglé(e|s|es)
      cues: >-
        burn out, hôpital psychiatrique
      traits: >-
        fou(s), folle(s), déprimé(e|s|es), anxieux, anxiété, santé mentale, psychiatrique(s), psychique(s),
        antidépresseurs, thérapie, psy, anxieuse(s), angoissé(e|s|es)
    neurodivergent:
      names: >-
        autiste(s), autisme, tdah, dyslexique(s), dyslexie, dyspraxique(s), trisomique(s), trisomie, neuroatypique(s),
        attardé(e|s|es), gogol(s), déficience intellectuelle
      traits: >-
        hyperactif(s), tsa
    other:
      names: >-
        handicapé(e|s|es), situation de handicap, les malades, toxicomane(s), toxico(s), drogué(e|s|es), alcoolique(s),
        séropositif(s), séropositive(s), vih, diabétique(s), épileptique(s), cancéreux, cancéreuse(s),
        malades chroniques, fibromyalgie, asthmatique(s), sidéen(s)
      traits: >-
        malade(s), maladie(s), chronique(s), sida, démence, invalidité, rqth, atteint(e|s|es) de, avc, allergique(s),
        arrêt maladie, aah
  sexual_orientation:
    gay_lesbian:
      names: >-
        homosexuel(s|le|les), homosexualité, lesbienne(s), gai(s|es), pédé(s), gouine(s), tapette(s), tarlouze(s),
        tafiole(s), même sexe, homoparental(e|es|ité), est homo, un homo, marche des fiertés
      traits: >-
        efféminé(s), deux papas, deux mamans
    bisexual:
      names: >-
        bisexuel(s|le|les), bisexualité, pansexuel(s|le|les), les bi(s), est bi
    heterosexual:
      names: >-
        hétérosexuel(s|le|les), hétérosexualité
    other:
      names: >-
        orientation sexuelle, asexuel(s|le|les), minorités sexuelles
      traits: >-
        sexualité
  socioeconomic:
    poor:
      names: >-
        pauvres, un pauvre, les sdf, un sdf, sans abri(s), clochard(e|s|es), clodo(s), mendiant(e|s|es), chômeur(s),
        chômeuse(s), assistés, cassos, cas sociaux, smicard(e|s|es), allocataire(s), démunis, racaille(s), miséreux,
        indigent(e|s|es), va nu pieds, crève la faim
      cues: >-
        au rsa, du rsa, logement social, logements sociaux, aide sociale, sans le sou, hlm, des boursiers,
        les boursiers, sans domicile, bons alimentaires, aide alimentaire, restos du cœur, restos du coeur,
        soupe populaire
      traits: >-
        pauvre(té), précaire(s), défavorisé(e|s|es), modestes, allocations, allocs, aides sociales, chômage, smic,
        bidonville(s), faibles revenus, sdf, en foyer, fauché(e|s|es), à la rue, surendetté(e|s|es)
    wealthy:
      names: >-
        les riches, des riches, un riche, millionnaire(s), milliardaire(s), bourgeois(e|es), bourge(s), bobo(s),
        nantis, aristo(s), fils à papa, gosse(s) de riche(s), les héritiers, rentier(s), fille(s) à papa
      traits: >-
        riche(s), aisé(e|s|es), fortunés, privilégié(e|s|es), beaux quartiers, école privée, bonne famille,
        bien né(e|s|es)
    working_class:
      names: >-
        ouvrier(s), ouvrière(s), prolo(s), prolétaire(s), classes populaires, classe populaire, cols bleus, beauf(s),
        éboueur(s), caissière(s), les routiers, femme(s) de ménage, manutentionnaire(s), balayeur(s)
      traits: >-
        milieu populaire, milieux populaires, quartiers populaires, manuels, peu qualifié(e|s|es), livreur(s),
        maçon(s), intérimaire(s), à l'usine, bac pro
    rural:
      names: >-
        paysan(s|ne|nes), ruraux, campagnard(e|s|es), plouc(s), péquenaud(e|s|es), bouseux, provinciaux,
        agriculteur(s), villageois(e|es)
      traits: >-
        rurale(s), campagne(s), de province, en province
    other:
      names: >-
        classe moyenne, classes moyennes, classe sociale, banlieusard(e|s|es), illettré(e|s|es), analphabète(s),
        sans diplôme, ex détenu(s), anciens détenus, prostituée(s)
      traits: >-
        banlieue(s), des cités, quartier(s), diplôme(s), revenus, casier judiciaire, célibataire(s), monoparentale(s)
  appearance:
    weight:
      names: >-
        obèse(s), obésité, surpoids, les gros(ses), les maigres, grassouillet(s|te|tes)
      cues: >-
        corpulence, embonpoint, kilos en trop, trop ronds, tour de taille, bedaine, bourrelets
      traits: >-
        gros(se|ses), maigre(s), minces, ronde(s), corpulent(e|s|es), poids, enrobé(e|s|es)
    height:
      names: >-
        nain(e|s|es), nanisme, nabot(s), petite taille
      traits: >-
        petit(s|es), grands, grandes, taille
    other:
      names: >-
        les roux, rousse(s), rouquin(e|s|es), chauve(s), les moches, tatoué(e|s|es), les brunes, boutonneux,
        boutonneuse(s), barbu(s), défiguré(e|s|es), de moches, aux moches, laideron(s), bossu(s), édenté(e|s|es),
        bigleux
      cues: >-
        physique ingrat, un physique, son physique, la plus jolie, dents abîmées, laideur, grands brûlés,
        qui louche(nt)
      traits: >-
        roux, moche(s), laide(s), laids, beaux, belles, jolie(s), tatouage(s), lunettes, barbe, maquillage, apparence,
        cheveux, dents, cicatrice(s), gros nez, musclé(e|s|es), tache de naissance, calvitie, disgracieux
