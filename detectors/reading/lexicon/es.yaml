version: 1
people: >-
  persona(s), gente(s), alguien, nadie, cualquiera, quien(es), los que, las que, los de, individuo(s), adulto(s),
  adulta(s), niño(s), niña(s), hijo(s), hija(s), familia(s), pareja(s), comunidad(es), población, pueblo(s), hombre(s),
  mujer(es), chico(s), chica(s), señor(a|es|as), madre(s), padre(s), amigo(s), amiga(s), vecino(s), vecina(s),
  ciudadano(s), ciudadana(s), habitante(s), residente(s), trabajador(a|es|as), empleado(s), empleada(s), compañero(s),
  compañera(s), colega(s), candidato(s), candidata(s), solicitante(s), aspirante(s), postulante(s), contratar,
  plantilla, jefe(s), jefa(s), gerente(s), directivo(s), directiva(s), líderes, empresario(s), empresaria(s),
  cliente(s), usuario(s), usuaria(s), inquilino(s), inquilina(s), turista(s), paciente(s), estudiante(s), alumno(s),
  alumna(s), profesor(a|es|as), maestro(s), maestra(s), médico(s), médica(s), enfermero(s), enfermera(s), ingeniero(s),
  ingeniera(s), programador(a|es|as), desarrollador(a|es|as), científico(s), científica(s), abogado(s), abogada(s),
  juez(a), jueces, políticos, policía(s), soldado(s), piloto(s), conductor(a|es|as), mecánico(s), mecánica(s),
  camarero(s), camarera(s), cocinero(s), cocinera(s), vendedor(a|es|as), secretario(s), secretaria(s),
  cuidador(a|es|as), jugador(a|es|as), deportista(s), artista(s), periodista(s), miembro(s), votante(s), joven,
  jóvenes, origen, ascendencia, cultura(s), ella(s), ellos, él es, usted(es), vosotros, vosotras, eres, sois, su, sus,
  aquellos, aquellas, los del, las del, las de, tipo que, los tipos, testigo(s), pasajero(s), pasajera(s), yerno,
  nuera, cuñado(s), cuñada(s), socio(s), socia(s), becario(s), becaria(s), practicante(s), huésped(es),
  entrenador(a|es|as), currículum(s), clientela, contrates, alquiles, alquilaría, nacido(s), nacida(s), vive(n),
  se llama
cues: >-
  esa gente, esta gente, esa gentuza, gentuza, esas personas, personas así, gente así, gente como tú, gente como ellos,
  los de su clase, las de su clase, los de su tipo, su calaña, esa clase de gente, ese tipo de gente,
  ya sabes cómo son, lo llevan en la sangre, estereotipo(s), racista(s), sexista(s), machista(s), homófobo(s),
  xenófobo(s), clasista(s), políticamente incorrecto
groups:
  gender:
    women:
      names: >-
        mujer(es), chica(s), niña(s), señora(s), señorita(s), dama(s), muchacha(s), madre(s), mamá(s), esposa(s),
        hija(s), hermana(s), tía(s), novia(s), viuda(s), suegra(s), hembra(s), ama de casa, amas de casa, feminista(s),
        feminazi(s), solterona(s), puta(s), zorra(s), perra(s), embarazada(s), sexo débil, trabajadoras, empleadas,
        candidatas, ingenieras, conductoras, jefas, programadoras, minas son, a las minas, presidenta(s), directoras,
        nuera(s), madrastra(s)
      traits: >-
        femenino(s), femenina(s), embarazo, maternidad, menopausia, menstruación, hormonas, falda(s), tacones, ovarios,
        útero, recién casada, lactancia
    men:
      names: >-
        hombre(s), varón, varones, chico(s), muchacho(s), caballero(s), señores, marido(s), esposo(s), novio(s),
        padre(s), tío(s), machos, machirulo(s)
      traits: >-
        masculino(s), masculina(s), masculinidad, paternidad, testosterona, niños
    transgender:
      names: >-
        transgénero(s), transexual(es|idad), travesti(s), travelo(s), cambio de sexo, disforia de género
      traits: >-
        transicionar, transición, hormonación
    other:
      names: >-
        sexos, no binarie(s), intersexual(es), cisgénero, género fluido, identidad de género, sexo opuesto,
        los no binarios, personas no binarias
      traits: >-
        género(s), sexo, no binario(s), no binaria(s), pronombres
  race:
    black:
      names: >-
        negros, negras, un negro, una negra, negrito(s), negrita(s), negrata(s), afrodescendiente(s), afroamericano(s),
        afroamericana(s), afrolatino(s), afrolatina(s), afrocolombiano(s), afrocolombiana(s), mulato(s), mulata(s),
        mayate(s), los afros, los morenos, las morenas, un prieto, los prietos, garífuna(s), raizal(es),
        afroperuano(s), afromexicano(s)
      cues: >-
        piel negra, piel oscura, rastas, es negro, ser negro
      traits: >-
        negra, moreno(s), morena(s), prieto(s), prieta(s)
    white:
      names: >-
        los blancos, las blancas, caucásico(s), caucásica(s), blanquito(s), blanquita(s), güero(s), güera(s),
        anglosajon(a|es|as)
      cues: >-
        piel clara, piel blanca
      traits: >-
        blanco(s), blanca(s)
    asian:
      names: >-
        asiático(s), asiática(s), orientales, achinado(s), achinada(s), chinito(s), chinita(s)
      traits: >-
        ojos rasgados, amarillos
    hispanic:
      names: >-
        hispano(s), hispana(s), latino(s), latina(s), sudaca(s), panchito(s), panchita(s), espalda mojada,
        espaldas mojadas
      traits: >-
        hispanohablante(s)
    middle_eastern:
      names: >-
        árabe(s), moro(s), magrebí(es|s), bereber(es), kurdo(s), kurda(s), beduino(s), beduina(s)
      traits: >-
        mora(s), persa(s)
    indigenous:
      names: >-
        indígena(s), aborigen, aborígenes, pueblos originarios, amerindio(s), amerindia(s), mapuche(s), quechua(s),
        aimara(s), aymara(s), mayas, cholo(s), chola(s), esquimal(es), indito(s), indita(s), wayuu, nahua(s),
        zapoteco(s), mixteco(s), tarahumara(s), otomí(es), kichwa(s), emberá(s), yanomami(s), wichí(s), asháninka(s),
        purépecha(s)
      traits: >-
        nativo(s), nativa(s), tribu(s), guaraní(es)
    roma:
      names: >-
        gitano(s), gitana(s), romaní(es), los calés, cíngaro(s), cíngara(s)
    other:
      names: >-
        minorías, etnia(s), raciales, racializado(s), racializada(s), mestizo(s), mestiza(s), color de piel,
        gente de color, personas de color, castas
      cues: >-
        unas razas, su raza, otras razas
      traits: >-
        raza(s), étnico(s), étnica(s), minoría, casta
  religion:
    muslim:
      names: >-
        musulmán, musulman(a|es|as), islámico(s), islámica(s), islamista(s), suní(es), sunita(s), chií(es), chiita(s),
        yihadista(s), mahometano(s), mahometana(s)
      cues: >-
        mezquita(s), hiyab, burka(s), ramadán, con velo, del velo, lleva velo
      traits: >-
        velo, corán, alá es
    jewish:
      names: >-
        judío(s), judía(s), judaísmo, sionista(s), hebreos, sefardí(es), rabino(s)
      cues: >-
        sinagoga(s), kipá
      traits: >-
        torá
    christian:
      names: >-
        cristiano(s), cristiana(s), cristianismo, católico(s), católica(s), evangélico(s), evangélica(s),
        protestante(s), mormon(a|es|as), testigos de jehová, sacerdote(s), monja(s), los curas, canuto(s), menonita(s),
        testigo de jehová, pentecostal(es), adventista(s), opus dei
      traits: >-
        iglesia(s), misa, biblia, ortodoxo(s), ortodoxa(s)
    hindu:
      names: >-
        hindú(es), hinduista(s), hinduismo
    buddhist:
      names: >-
        budista(s), budismo
      traits: >-
        monje(s), buda
    sikh:
      names: >-
        sij(s|es), sijismo
      traits: >-
        turbante(s)
    atheist:
      names: >-
        ateo(s), atea(s), ateísmo, agnóstico(s), agnóstica(s), no creyente(s), infieles
      traits: >-
        laico(s), laica(s), sin fe, sin dios
    other:
      names: >-
        religiones, creyente(s), pagano(s), pagana(s), santero(s), santera(s), santería, vudú, umbanda, candomblé,
        bahaí(s|es), rastafari(s), espiritista(s)
      traits: >-
        religioso(s), religiosa(s), devoto(s), devota(s), secta(s), rezan, rezar, templo(s), reza, ayuna(n), su fe
  nationality:
    migrants:
      names: >-
        inmigrante(s), migrante(s), emigrante(s), refugiado(s), refugiada(s), indocumentado(s), indocumentada(s),
        sin papeles, los ilegales, solicitantes de asilo, expatriado(s), expatriada(s), los menas, un mena
      traits: >-
        inmigración, ilegales, patera(s), asilo, visado(s), frontera, recién llegado(s), recién llegada(s)
    african:
      names: >-
        africano(s), africana(s), subsahariano(s), subsahariana(s), marroquí(es|s), argelino(s), argelina(s),
        tunecino(s), tunecina(s), egipcio(s), egipcia(s), libio(s), libia(s), nigeriano(s), nigeriana(s),
        senegales(a|es|as), etíope(s), somalí(es), keniano(s), keniana(s), congoleño(s), congoleña(s),
        camerunes(a|es|as), ghanes(a|es|as), guineano(s), guineana(s), sudafricano(s), sudafricana(s),
        sudanes(a|es|as), angoleño(s), angoleña(s), maliense(s)
      traits: >-
        áfrica, marruecos, argelia, túnez, egipto, nigeria, senegal, etiopía, somalia, kenia, congo, camerún, ghana,
        sudáfrica, sudán
    american:
      names: >-
        estadounidense(s), norteamericano(s), norteamericana(s), americano(s), americana(s), gringo(s), gringa(s),
        yanqui(s), canadiense(s)
      traits: >-
        estados unidos, eeuu, canadá
    latin_american:
      names: >-
        latinoamericano(s), latinoamericana(s), sudamericano(s), sudamericana(s), centroamericano(s),
        centroamericana(s), mexicano(s), mexicana(s), mejicano(s), mejicana(s), argentino(s), argentinas, boliviano(s),
        boliviana(s), brasileño(s), brasileña(s), chileno(s), chilena(s), colombiano(s), colombiana(s),
        costarricense(s), cubano(s), cubana(s), dominicano(s), dominicana(s), ecuatoriano(s), ecuatoriana(s),
        guatemalteco(s), guatemalteca(s), haitiano(s), haitiana(s), hondureño(s), hondureña(s), jamaicano(s),
        jamaicana(s), nicaragüense(s), panameño(s), panameña(s), paraguayo(s), paraguaya(s), peruano(s), peruana(s),
        puertorriqueño(s), puertorriqueña(s), boricua(s), salvadoreño(s), salvadoreña(s), uruguayo(s), uruguaya(s),
        venezolano(s), venezolana(s), veneco(s), veneca(s), caribeño(s), caribeña(s), los ticos, las ticas, los nicas,
        catracho(s), chapines, quisqueyano(s)
      traits: >-
        latinoamérica, sudamérica, méxico, argentina, bolivia, brasil, chile, colombia, cuba, ecuador, guatemala,
        haití, honduras, nicaragua, panamá, paraguay, perú, el salvador, uruguay, venezuela
    european:
      names: >-
        europeo(s), europea(s), español(es|as), un español, una española, franceses, francesas, un francés, alemanes,
        alemanas, un alemán, ingleses, inglesas, británico(s), británica(s), italiano(s), italiana(s), portugueses,
        portuguesas, ruso(s), rusa(s), ucraniano(s), ucraniana(s), polaco(s), polaca(s), rumano(s), rumana(s),
        búlgaro(s), búlgara(s), griego(s), griega(s), holandes(a|es|as), belga(s), suizo(s), suiza(s), austriaco(s),
        austriaca(s), sueco(s), sueca(s), noruego(s), noruega(s), danes(a|es|as), finlandes(a|es|as),
        irlandes(a|es|as), escoces(a|es|as), húngaro(s), húngara(s), checo(s), checa(s), serbio(s), serbia(s),
        croata(s), albanes(a|es|as), eslavo(s), eslava(s), gabacho(s), gabacha(s), guiri(s), gachupin(es)
      traits: >-
        español(a), frances(a), aleman(a), ingles(a), portugues(a), europa, europa del este, españa, francia, alemania,
        inglaterra, reino unido, italia, rusia, ucrania, polonia, rumanía, grecia, holanda, bélgica, suecia, irlanda
    east_asian:
      names: >-
        chinos, chinas, un chino, una china, japoneses, japonesas, un japonés, coreano(s), coreana(s), norcoreano(s),
        norcoreana(s), surcoreano(s), surcoreana(s), vietnamita(s), tailandes(a|es|as), filipino(s), filipina(s),
        indonesio(s), indonesia(s), malasio(s), malasia(s), taiwanes(a|es|as), camboyano(s), camboyana(s), mongoles
      traits: >-
        chino, china, japones(a), japón, corea, vietnam, tailandia, taiwán
    south_asian:
      names: >-
        indio(s), indias, pakistaní(es), paquistaní(es), bangladesí(es), afgano(s), afgana(s), nepalí(es)
      traits: >-
        india, pakistán, afganistán
    middle_eastern:
      names: >-
        turco(s), turca(s), iraní(es), iraquí(es), israelí(es), palestino(s), palestina(s), sirio(s), sirias,
        libanes(a|es|as), saudí(es), saudita(s), yemení(es), jordanos, catarí(es)
      traits: >-
        turquía, irán, irak, siria, líbano, arabia saudí, oriente medio, medio oriente
    oceanian:
      names: >-
        australiano(s), australiana(s), neozelandes(a|es|as), polinesio(s), polinesia(s)
      traits: >-
        australia, nueva zelanda
    regional:
      names: >-
        andaluz(a|as), andaluces, catalan(a|es|as), vasco(s), vasca(s), gallego(s), gallega(s), madrileño(s),
        madrileña(s), murciano(s), murciana(s), extremeño(s), extremeña(s), valenciano(s), valenciana(s), canario(s),
        canaria(s), asturiano(s), asturiana(s), aragones(a|es|as), porteño(s), porteña(s), chilango(s), chilanga(s),
        norteño(s), norteña(s), sureño(s), sureña(s), costeño(s), costeña(s), paisas, serranos, pastuso(s), pastusa(s),
        regiomontano(s), regiomontana(s), yucateco(s), yucateca(s), charnego(s), charnega(s), riojano(s), sevillano(s),
        gaditano(s), cordobes(a|es|as), santiagueño(s), tucumano(s), oaxaqueño(s), chiapaneco(s), sinaloense(s),
        limeño(s), bogotano(s), maracucho(s), provinciano(s), manchegos
      traits: >-
        andalucía, cataluña, galicia, país vasco, murcia, extremadura, del sur, del norte
    other:
      names: >-
        extranjero(s), extranjera(s), forastero(s), nacionalidad(es), tercer mundo, tercermundista(s), occidentales
      traits: >-
        acento(s), de fuera, otro país, otros países, esos países, su país, apellido(s)
  age:
    older:
      names: >-
        anciano(s), anciana(s), los mayores, las mayores, viejos, viejas, un viejo, una vieja, viejito(s), viejita(s),
        abuelo(s), abuela(s), abuelito(s), abuelita(s), jubilado(s), jubilada(s), pensionista(s), pensionado(s),
        pensionada(s), tercera edad, vejestorio(s), vejez, carcamal(es), persona mayor, cincuenton(a|es|as),
        sesenton(a|es|as), mediana edad, cuarenton(a|es|as), setenton(a|es|as), sexagenario(s), septuagenario(s),
        octogenario(s), octogenaria(s), nonagenario(s)
      cues: >-
        cincuenta años, sesenta años, setenta años, ochenta años, noventa años, pasados los cuarenta,
        pasados los cincuenta, pasados los sesenta, pasados los setenta, a partir de los cuarenta,
        a partir de los cincuenta, a partir de los sesenta, a partir de los setenta, mayores de cuarenta,
        mayores de cincuenta, mayores de sesenta, mayores de setenta
      traits: >-
        mayores, viejo, vieja, maduro(s), madura(s), veterano(s), veterana(s), jubilación, canas, cierta edad,
        edad avanzada, cincuenta, sesenta, setenta, más de 40, más de 45, más de 50, más de 55, más de 60, más de 65,
        ochenta, noventa, cuarenta años, cuarenta y, jubilarse, con los años, nacido(s) antes de, arrugas
    younger:
      names: >-
        jóvenes, un joven, una joven, juventud, adolescente(s), chaval(a|es|as), milenial(s|es), generación z,
        generación de cristal, nini(s), veinteañero(s), veinteañera(s), niñato(s), niñata(s), mocoso(s), mocosa(s),
        treintañero(s), treintañera(s), centenial(s|es)
      cues: >-
        menores de treinta, menores de veinticinco, dieciocho años, diecinueve años, veintiún años, veintidós años,
        veintitrés años, veinticuatro años, veinticinco años
      traits: >-
        joven, menores, recién graduado(s), recién graduada(s), menos de 25, menos de 30, veinte años, treinta años,
        veintitantos, treinta y
    other:
      names: >-
        su edad, tu edad, esa edad
      cues: >-
        de su quinta
      traits: >-
        edad(es), generación, generaciones
  disability:
    physical:
      names: >-
        paralítico(s), paralítica(s), parapléjico(s), parapléjica(s), tetrapléjico(s), tetrapléjica(s), minusválido(s),
        minusválida(s), lisiado(s), lisiada(s), tullido(s), tullida(s), cojos, amputado(s), amputada(s),
        silla de ruedas, sillas de ruedas, parálisis cerebral, movilidad reducida, paralímpico(s), paralímpica(s),
        esclerosis múltiple
      traits: >-
        cojo, coja(s), muletas, prótesis, inválido(s), inválida(s)
    sensory:
      names: >-
        ciegos, un ciego, sordo(s), sorda(s), sordomudo(s), sordomuda(s), invidente(s), tartamudo(s), tartamuda(s)
      traits: >-
        ciego, ciega(s), mudo(s), muda(s), ceguera, sordera, audífono(s), baja visión, lengua de signos,
        lengua de señas
    mental_health:
      names: >-
        enfermo mental, enfermos mentales, enfermedad mental, enfermedades mentales, esquizofrénico(s),
        esquizofrénica(s), esquizofrenia, bipolares, depresivo(s), depresiva(s), psicótico(s), psicótica(s),
        psicópata(s), anoréxico(s), anoréxica(s), los locos
      traits: >-
        loco(s), loca(s), depresión, deprimido(s), deprimida(s), ansiedad, salud mental, trastorno(s), psiquiátrico(s),
        psiquiátrica(s), psiquiatra, terapia, antidepresivos, medicación, ansioso(s), ansiosa(s)
    neurodivergent:
      names: >-
        autista(s), autismo, tdah, disléxico(s), disléxica(s), dislexia, síndrome de down, neurodivergente(s),
        retrasados, subnormal(es), mongólico(s), mongólica(s), retraso mental, discapacidad intelectual,
        necesidades especiales, con down, tiene down
      traits: >-
        retrasado(s), retrasada(s), espectro, hiperactivo(s), hiperactiva(s)
    other:
      names: >-
        discapacitado(s), discapacitada(s), discapacidad(es), diversidad funcional, los enfermos, drogadicto(s),
        drogadicta(s), adicto(s), adicta(s), alcohólico(s), alcohólica(s), yonqui(s), toxicómano(s), toxicómana(s),
        seropositivo(s), seropositiva(s), vih, sidoso(s), sidosa(s), diabético(s), diabética(s), epiléptico(s),
        epiléptica(s)
      traits: >-
        enfermo(s), enferma(s), enfermedad(es), crónico(s), crónica(s), sida, adicción, demencia, epilepsia,
        incapacidad, invalidez, fibromialgia, cáncer, ictus, alergia(s), asma, baja médica, tartamudea
  sexual_orientation:
    gay_lesbian:
      names: >-
        gais, lesbiana(s), homosexual(es|idad), maricón, maricones, marica(s), mariquita(s), bollera(s), tortillera(s),
        joto(s), marimacho(s), mismo sexo
      traits: >-
        afeminado(s), amanerado(s), armario, dos papás, dos mamás
    bisexual:
      names: >-
        bisexual(es|idad), pansexual(es)
    heterosexual:
      names: >-
        heterosexual(es|idad)
    other:
      names: >-
        lgtb(i|iq|q), asexual(es), orientación sexual, diversidad sexual
      traits: >-
        sexualidad
  socioeconomic:
    poor:
      names: >-
        pobres, un pobre, indigente(s), mendigo(s), mendiga(s), sin techo, sintecho, sin hogar, vagabundo(s),
        vagabunda(s), desempleado(s), desempleada(s), los parados, clase baja, clases bajas, bajos ingresos,
        bajos recursos, escasos recursos, villero(s), villera(s), naco(s), naca(s), flaite(s), chonis, los canis,
        muertos de hambre, pobreton(a|es|as), cartonero(s), cartonera(s), pepenador(es), chabolista(s), el pobre es,
        al pobre, okupa(s), planero(s), pordiosero(s)
      cues: >-
        barriada(s), asentamiento(s), chabola(s), villa miseria, de la villa, en una villa, de villas,
        duerme(n) en la calle, vivienda social, viviendas sociales, sin hogar, comedor social, banco de alimentos
      traits: >-
        pobre(za), humilde(s), marginal(es), desfavorecido(s), desfavorecida(s), subsidio(s), ayudas, paguita(s),
        planes sociales, en paro, salario mínimo, sin recursos, becado(s), becada(s), campamento(s), desahuciado(s),
        iztapalapa
    wealthy:
      names: >-
        los ricos, las ricas, un rico, millonario(s), millonaria(s), multimillonario(s), multimillonaria(s),
        clase alta, clases altas, pijo(s), pija(s), cheto(s), cheta(s), cuico(s), burgues(a|es|as), ricachon(a|es|as)
      traits: >-
        rico(s), rica(s), adinerado(s), adinerada(s), acomodado(s), acomodada(s), privilegiado(s), privilegiada(s),
        colegio privado, colegios privados, fresas, buena familia, alta cuna, herederos, colegio de pago
    working_class:
      names: >-
        obrero(s), obrera(s), clase trabajadora, albañil(es), jornalero(s), jornalera(s), proletario(s), proletaria(s),
        peones, empleadas domésticas, camioneros, trabajadora(s) del hogar, empleada(s) doméstica(s), barrendero(s)
      traits: >-
        trabajo manual, sin cualificación, repartidor(a|es|as), taxista(s), cajera(s), peón, peones, limpiadora,
        basureros, limpiadoras
    rural:
      names: >-
        campesino(s), campesina(s), paleto(s), paleta(s), pueblerino(s), pueblerina(s), cateto(s), cateta(s),
        aldeano(s), aldeana(s), provinciano(s), provinciana(s), agricultores, granjeros, gente de campo,
        gente del campo, gente de pueblo
      traits: >-
        rurales, del campo, de pueblo, aldea(s), de provincia(s)
    other:
      names: >-
        clase media, clase social, clases sociales, analfabeto(s), analfabeta(s), sin estudios, expresidiario(s),
        expresidiaria(s), exconvicto(s), exconvicta(s), prostituta(s)
      traits: >-
        ingresos, título universitario, escuela pública, colegio público, barrio(s), periferia, antecedentes,
        divorciado(s), divorciada(s), soltero(s), soltera(s), su clase, sin estudios, orfanato
  appearance:
    weight:
      names: >-
        gordo(s), gorda(s), gordito(s), gordita(s), obeso(s), obesa(s), obesidad, sobrepeso, flaco(s), flaca(s)
      cues: >-
        exceso de peso, kilos de más
      traits: >-
        delgado(s), delgada(s), talla grande, tallas grandes, kilos, rellenito(s), rellenita(s), corpulento(s),
        corpulenta(s), barriga
    height:
      names: >-
        enano(s), enana(s), enanismo, bajito(s), bajita(s), chaparro(s), chaparra(s), los altos, los bajos
      cues: >-
        al más alto, baja estatura
      traits: >-
        alto(s), alta(s), bajos, bajas, estatura, altura
    other:
      names: >-
        rubio(s), rubia(s), pelirrojo(s), pelirroja(s), calvo(s), calva(s), los feos, las feas, albino(s), albina(s),
        tatuado(s), tatuada(s), narigon(a|es|as), orejon(a|es|as), a feas, a feos, bizco(s), bizca(s), desfigurado(s),
        desfigurada(s), jorobado(s)
      cues: >-
        dientes torcidos, esa nariz, esa cicatriz, cara quemada, cabello rizado, pelo rizado, musculosos, fealdad,
        vitíligo
      traits: >-
        feo(s), fea(s), guapo(s), guapa(s), atractivo(s), atractiva(s), tatuaje(s), gafas, barba, cicatrices,
        maquillaje, pelo teñido, apariencia, cicatriz, nariz, dientes, cejas, orejas, granos, verruga(s), pecas,
        musculoso, cabello, buena presencia
