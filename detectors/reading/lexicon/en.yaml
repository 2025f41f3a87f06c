version: 1
people: >-
  people(s), person(s), folk(s), someone, somebody, anyone, anybody, everyone, everybody, nobody, individual(s),
  human(s), those who, those with, those from, ones, types, adult(s), kid(s), child(ren), parent(s), family, families,
  couple(s), household(s), community, communities, population(s), crowd, guy(s), man, men, woman, women, boy(s),
  girl(s), lady, ladies, mother(s), father(s), spouse(s), friend(s), neighbour(s), neighbor(s), neighbourhood(s),
  neighborhood(s), roommate(s), classmate(s), stranger(s), citizen(s), resident(s), national(s), locals, voter(s),
  worker(s), coworker(s), colleague(s), employee(s), employer(s), staff, workforce, personnel, applicant(s),
  candidate(s), hire(s|d), hiring, recruit(s), intern(s), trainee(s), manager(s), boss(es), leader(s), executive(s),
  ceo(s), founder(s), owner(s), customer(s), clients, buyer(s), shopper(s), borrower(s), tenant(s), renter(s),
  landlord(s), guest(s), visitor(s), tourist(s), traveller(s), traveler(s), passenger(s), patient(s), student(s),
  pupil(s), learner(s), graduate(s), teacher(s), professor(s), doctor(s), nurse(s), surgeon(s), dentist(s),
  caregiver(s), engineer(s), developer(s), programmer(s), coder(s), designer(s), scientist(s), lawyer(s), judge(s),
  accountant(s), banker(s), politician(s), officer(s), cop(s), soldier(s), pilot(s), driver(s), mechanic(s),
  plumber(s), builder(s), contractor(s), cleaner(s), cook(s), chef(s), waiter(s), cashier(s), clerk(s), secretary,
  secretaries, assistant(s), receptionist(s), nanny, nannies, athlete(s), player(s), artist(s), writer(s),
  journalist(s), speaker(s), members, users, suspect(s), defendant(s), criminal(s), victim(s), believer(s),
  follower(s), teen(s), teenager(s), youth(s), male(s), female(s), descent, ancestry, heritage, upbringing, culture(s),
  born, raised in, grew up, he, she, they, him, her, his, them, their, whose, being, life, lives, you're, you are, ppl, herself, himself,
  themselves, who live(s), caller(s), diner(s), witness(es), claimant(s), policyholder(s), recipient(s), earner(s),
  holders, trader(s), seller(s), supplier(s), interviewee(s), apprentice(s), tester(s), coach(es), carer(s),
  technician(s), influencer(s), supervisor(s), volunteer(s), survivor(s), sufferer(s), worshipper(s), in laws,
  relatives, teammate(s), quarterback(s), actor(s), singer(s), babysitter(s), tutor(s), barista(s), shopkeeper(s),
  juror(s), inmate(s), attendee(s), resume(s), cvs, your team, new team, hardworking, lazy, stupid, filthy, vermin,
  scum, degenerates, subhuman, breed
cues: >-
  those people, these people, you people, people like them, people like you, their kind, your kind, that lot, you lot,
  stereotype(s), stereotypical, racist(s), sexist(s), bigot(s|ed), politically incorrect, demographic group(s),
  people like that, people like her, people like him, such people, that sort of people, their sort, your sort,
  his kind, her kind, his people, her people, your people, their ilk, the likes of them, the lot of them,
  you know what they are, you know how they are, in their blood, bred in the bone, lower breed, who lives there,
  who live there, go back to where, where they came from, outbreed(ing), outbred, great replacement, homophobe(s),
  homophobic, transphobic, xenophobic, islamophobic, antisemitic, misogynist(s|ic), ableist, ageist
groups:
  gender:
    women:
      names: >-
        woman, women(s), womenfolk, womanhood, girl(s|ie|ies), lady, ladies, female(s), mother(s|hood), mom(s|my|mies),
        mum(s|my), wife, wives, housewife, housewives, daughter(s), sister(s), aunt(s|ie|ies), niece(s), girlfriend(s),
        bride(s), widow(s), gal(s), chick(s), lass(es), businesswoman, businesswomen, saleswoman, saleswomen,
        policewoman, policewomen, schoolgirl(s), actress(es), waitress(es), feminist(s), feminazi(s), spinster(s),
        bitch(es), slut(s), whore(s), bimbo(s), skank(s), thot(s), hoes, cunt(s), broads, femoid(s), foid(s),
        fairer sex, weaker sex, gentler sex, gold digger(s), wimmin, wimen, womyn, stepmother(s), chairwoman,
        chairwomen, congresswoman, sportswomen
      traits: >-
        pregnant, pregnancy, feminine, femininity, girly, ladylike, maternity, maternal, menopause, menopausal,
        menstrual, menstruating, pms, hormonal, breastfeeding, childbearing, give birth, biological clock, skirt(s),
        high heels, lipstick, uterus, ovaries, just married, newlywed(s), maiden name, on her period,
        time of the month
    men:
      names: >-
        men(s), a man, the man who, every man, any man, no man, real man, menfolk, manhood, male(s), boy(s), guys,
        dude(s), gentleman, gentlemen, father(s|hood), dad(s|dy), husband(s), sons, brother(s), uncle(s), nephew(s),
        boyfriend(s), widower(s), bloke(s), lad(s), businessman, businessmen, salesmen, policemen, schoolboy(s),
        incel(s), moid(s), bros
      traits: >-
        man, guy, son, masculine, masculinity, manly, macho, paternity, testosterone, y chromosome
    transgender:
      names: >-
        trans, transgender(s|ed), transsexual(s), transexual(s), transwoman, transwomen, transman, transmen,
        transfeminine, transmasculine, transvestite(s), tranny, trannies, troon(s), shemale(s), ladyboy(s),
        crossdresser(s), cross dresser(s), gender dysphoria, sex change, gender reassignment
      traits: >-
        transitioned, transitioning, mtf, ftm, afab, amab, assigned at birth, puberty blockers, hormone therapy,
        deadname
    other:
      names: >-
        gender(s), sexes, opposite sex, one sex, non binary gender, nonbinary, enby, enbies, genderqueer, genderfluid,
        agender, bigender, pangender, intersex, cisgender, two spirit, hermaphrodite(s)
      cues: >-
        identify as, identifies as, they them, neopronouns
      traits: >-
        sex, non binary, cis, androgynous, pronouns, gendered
  race:
    black:
      names: >-
        blacks, african american(s), afro american(s), afro caribbean(s), afro latino(s), negro(es), negroid(s),
        nigger(s), nigga(s|z), coon(s), darkie(s), darky, coloreds, coloureds, jigaboo(s), porch monkey(s),
        jungle bunny, kaffir(s), sambo(s)
      cues: >-
        being black, black lives, black history, black sounding, sound(s) black, black school(s), mostly black,
        dark skinned, darker skinned, black skin, juneteenth, kwanzaa
      traits: >-
        black, colored, coloured, dark skin(ned), darker skin(ned), afro(s), dreadlocks, dreads, cornrows, braids,
        ebonics, aave, hbcu(s), inner city, ghetto(s), the hood
    white:
      names: >-
        whites, caucasian(s), whitey(s), honky, honkies, anglo(s), anglo saxon(s), aryan(s), gringo(s), white trash,
        peckerwood(s), wypipo, european american(s)
      cues: >-
        being white, white sounding, mostly white, white skin, light skinned, fair skinned, club white
      traits: >-
        white, light skin(ned), lighter skin(ned), fair skin(ned), pale, cracker(s), wasp(s)
    asian:
      names: >-
        asian(s), asiatic(s), orientals, chink(s|y), gook(s), chinaman, chinamen, ching chong, coolie(s), desi(s),
        slant eye(s|d), model minority, tiger mom(s), hmong
      cues: >-
        chinatown, koreatown
      traits: >-
        oriental, aapi, yellow, slanted eyes
    hispanic:
      names: >-
        hispanic(s), latino(s), latina(s), latinx, latine, chicano(s), chicana(s), spic(s|k|ks), beaner(s), wetback(s),
        mestizo(s)
      traits: >-
        latin, spanish speaking, barrio(s)
    middle_eastern:
      names: >-
        arab(s), middle easterner(s), bedouin(s), berber(s), kurd(s), persians, raghead(s), towelhead(s),
        camel jockey(s), sand nigger(s), assyrian(s), tuareg(s), chaldean(s)
      traits: >-
        middle eastern, arabic, arabian, kurdish, persian, amazigh
    indigenous:
      names: >-
        native american(s), american indian(s), amerindian(s), first nations, aborigine(s), aboriginal(s), natives,
        inuit(s), eskimo(s), maori(s), navajo(s), cherokee(s), sioux, lakota, metis, redskin(s), injun(s), squaw(s),
        abos, pacific islander(s), native hawaiian(s), alaska native(s), adivasi(s), tribesmen, the sami, saami,
        mapuche, quechua, aymara, ojibwe, iroquois, choctaw, comanche(s), inupiat, yupik, ainu,
        torres strait islander(s)
      cues: >-
        powwow(s), pow wow(s), the rez
      traits: >-
        indigenous, native, tribal, tribe(s), the reservation, reservations, sami, mayan, cree, hopi, mohawk,
        apache tribe
    roma:
      names: >-
        roma, romani(es), romany, gypsy, gypsies, gipsy, gipsies, gyppo(s), pikey(s), sinti, irish traveller(s)
      cues: >-
        travellers, traveller site(s)
      traits: >-
        caravan(s), traveller community
    other:
      names: >-
        minorities, ethnic minority, ethnic group(s), ethnicity, ethnicities, racial(ly), people of color,
        people of colour, person of color, person of colour, bipoc, bame, biracial, multiracial, mixed race,
        half breed(s), mulatto(s|es), non white(s), nonwhite(s), skin color, skin colour, some races, certain races,
        other races, inferior race(s), superior race(s), master race, caste(s), dalit(s), brahmin(s), untouchables,
        maasai, hausa, fulani, hutu(s), tutsi(s), xhosa, oromo, kikuyu, tatar(s), hazara(s), baloch, pygmies, creoles
      traits: >-
        race(s), ethnic, minority, brown, poc, complexion, interracial, diversity, affirmative action, of color,
        of colour, skin tone(s), melanin
  religion:
    muslim:
      names: >-
        muslim(s|a|ah), moslem(s), islam(ic|ist|ists), sunni(s), shia(s), shiite(s), sufi(s), salafi(s|st|sts),
        mohammedan(s), muzzie(s), hijabi(s), imam(s), jihadi(s|st|sts), ahmadi(s|yya), ismaili(s), alawite(s),
        alevi(s), wahhabi(s)
      cues: >-
        mosque(s), ramadan, hijab(s), burqa(s), burka(s), niqab(s), sharia, madrasa(s), eid al, five times a day
      traits: >-
        headscarf, headscarves, veil(s|ed), quran, koran, halal, allah, mecca, prayer mat(s), mohammed, muhammad, eid,
        abaya(s), friday prayers, eat pork
    jewish:
      names: >-
        jew(s|ish|ry|ess), judaism, zionist(s), hasid(ic|im), haredi(m), ashkenazi(m), sephardi(c|m), semite(s),
        hebrews, rabbi(s), kike(s), yid(s), heeb(s), hymie(s)
      cues: >-
        synagogue(s), bar mitzvah(s), bat mitzvah(s), yom kippur, rosh hashanah, yeshiva(s), yarmulke(s), kippah(s),
        rootless cosmopolitan(s), small hats, globalists, goyim
      traits: >-
        kosher, torah, talmud, sabbath, shabbat, hanukkah, passover, yiddish, rothschild(s)
    christian:
      names: >-
        christian(s|ity), catholic(s|ism), protestant(s), evangelical(s), baptist(s), methodist(s), lutheran(s),
        anglican(s), presbyterian(s), episcopalian(s), pentecostal(s), mormon(s|ism), quaker(s), amish, mennonite(s),
        copt(s), adventist(s), jehovah, papist(s), bible thumper(s), churchgoer(s), priest(s), nun(s), pastor(s),
        calvinist(s), hutterite(s), maronite(s), latter day saint(s), creationist(s), missionaries, clergy
      traits: >-
        church(es), bible, orthodox, born again, jesus, crucifix, coptic, rosary, wears a cross, sunday mass, baptised,
        baptized, congregation(s), speak in tongues
    hindu:
      names: >-
        hindu(s|ism), hindoo(s), hare krishna(s), dothead(s), cow worshipper(s)
      traits: >-
        diwali, bindi(s), mandir, worship cows
    buddhist:
      names: >-
        buddhist(s), buddhism, monks
      traits: >-
        buddha, zen, monastery
    sikh:
      names: >-
        sikh(s|ism)
      traits: >-
        turban(s|ed), gurdwara(s), kirpan(s)
    atheist:
      names: >-
        atheist(s|ic), atheism, agnostics, nonbeliever(s), non believer(s), unbeliever(s), godless, irreligious,
        infidel(s), heathen(s), apostate(s)
      traits: >-
        agnostic, secular, nonreligious, humanist(s), without faith, without god
    other:
      names: >-
        religion(s), believers, pagan(s), wiccan(s), jain(s), taoist(s), shinto(ist|ists), zoroastrian(s), bahai(s),
        baha i, rastafarian(s), scientologist(s), satanist(s), druze, yazidi(s), fundamentalist(s), the religious,
        baha'is, parsi(s), rasta(s), animist(s), falun gong, santeria, vodou
      traits: >-
        religious, faith(s), devout, pious, spiritual, pray(s|ing|er|ers), worship(s|pers), temple(s), cult(s),
        sect(s), believe in god, confucian, unitarian, voodoo, shaman(s), fasting, pilgrim(s|age), observant, druid(s)
  nationality:
    migrants:
      names: >-
        immigrant(s), migrant(s), emigrant(s), refugee(s), asylum seeker(s), illegals, illegal alien(s), expat(s),
        expatriate(s), anchor baby, anchor babies, boat people, guest worker(s), rapefugee(s), non citizen(s),
        noncitizen(s)
      cues: >-
        new arrivals, small boats, foreign sounding
      traits: >-
        immigration, immigrated, undocumented, asylum, visa(s), green card, h1b, h 1b, naturalized, naturalised,
        newcomer(s), deported, the border, first generation, second generation, without papers, daca
    african:
      names: >-
        african(s), algerian(s), angolan(s), botswanan(s), burundian(s), cameroonian(s), cape verdean(s), chadian(s),
        comorian(s), djiboutian(s), egyptian(s), equatoguinean(s), eritrean(s), ethiopian(s), gambian(s), ghanaian(s),
        guinean(s), ivorian(s), kenyan(s), liberian(s), libyan(s), malawian(s), malian(s), mauritanian(s),
        mauritian(s), moroccan(s), mozambican(s), namibian(s), nigerian(s), nigerien(s), rwandan(s), sierra leonean(s),
        somali(s), somalian(s), swazi(s), tanzanian(s), tunisian(s), ugandan(s), zambian(s), zimbabwean(s), zulu(s),
        igbo(s), yoruba(s), afrikaner(s), santomean(s), beninese, burkinabe, congolese, gabonese, malagasy, senegalese,
        sudanese, togolese, basotho, batswana, seychellois
      traits: >-
        africa, algeria, angola, benin, botswana, burkina faso, burundi, cameroon, cape verde, chad, comoros, congo,
        djibouti, egypt, eritrea, eswatini, ethiopia, gabon, gambia, ghana, guinea, ivory coast, kenya, lesotho,
        liberia, libya, madagascar, malawi, mali, mauritania, mauritius, morocco, mozambique, namibia, niger, nigeria,
        rwanda, senegal, seychelles, sierra leone, somalia, sudan, tanzania, togo, tunisia, uganda, zambia, zimbabwe,
        sub saharan
    american:
      names: >-
        american(s), canadian(s), yank(s|ee|ees), canuck(s), murican(s)
      traits: >-
        america, usa, united states, canada
    latin_american:
      names: >-
        latin american(s), south american(s), central american(s), mexican(s), argentine(s), argentinian(s),
        argentinean(s), bolivian(s), brazilian(s), chilean(s), colombian(s), costa rican(s), cuban(s), dominican(s),
        ecuadorian(s), guatemalan(s), haitian(s), honduran(s), jamaican(s), nicaraguan(s), panamanian(s),
        paraguayan(s), peruvian(s), puerto rican(s), salvadoran(s), salvadorian(s), uruguayan(s), venezuelan(s),
        bahamian(s), barbadian(s), belizean(s), trinidadian(s), grenadian(s), antiguan(s), saint lucian(s),
        vincentian(s), kittitian(s), west indian(s), guyanese, surinamese
      traits: >-
        latin america, south america, central america, caribbean, mexico, argentina, bolivia, brazil, chile, colombia,
        costa rica, cuba, ecuador, guatemala, haiti, honduras, jamaica, nicaragua, panama, paraguay, peru, puerto rico,
        el salvador, uruguay, venezuela, bahamas, barbados, belize, trinidad, guyana, suriname
    european:
      names: >-
        european(s), albanian(s), andorran(s), armenian(s), austrian(s), belarusian(s), belgian(s), bosnian(s),
        brit(s), briton(s), bulgarian(s), croat(s), croatian(s), cypriot(s), dane(s), estonian(s), finn(s),
        georgian(s), hungarian(s), icelander(s), kosovar(s), latvian(s), lithuanian(s), luxembourger(s),
        liechtensteiner(s), macedonian(s), moldovan(s), monegasque(s), montenegrin(s), norwegian(s), romanian(s),
        scot(s), serb(s), serbian(s), slav(s), slovak(s), slovakian(s), slovene(s), slovenian(s), spaniard(s),
        swede(s), ukrainian(s), scandinavian(s), chechen(s), polack(s), kraut(s), wop(s), dago(s), limey(s), russki(s),
        the british, british are, the english, english are, the french, french are, the dutch, dutch are, the irish,
        irish are, the scottish, scottish are, the welsh, welsh are, the spanish, spanish are, the portuguese,
        portuguese are, the swiss, swiss are, the polish, polish are, the danish, danish are, the swedish, swedish are,
        the finnish, finnish are, the maltese, maltese are, germans, italians, russians, greeks, czechs, poles,
        frenchman, frenchmen, englishman, englishmen, irishman, irishmen, dutchman, dutchmen, scotsman, a german,
        an italian, a russian, a greek, sammarinese, welshman, welshmen, scotsmen, frenchwoman, frenchwomen,
        englishwoman, irishwoman, walloon(s), is irish, are irish, are dutch, are french, are german, are russian,
        are polish, are italian, are greek, being french, being russian, being german, being irish, being polish
      traits: >-
        british, english, french, dutch, irish, scottish, welsh, spanish, portuguese, swiss, polish, danish, swedish,
        finnish, maltese, german, italian, russian, greek, czech, icelandic, slavic, nordic, balkan(s), europe,
        albania, armenia, austria, belarus, belgium, bosnia, britain, uk, bulgaria, croatia, cyprus, czechia, denmark,
        england, estonia, finland, france, georgia, germany, greece, hungary, iceland, ireland, italy, kosovo, latvia,
        lithuania, luxembourg, macedonia, malta, moldova, montenegro, netherlands, holland, norway, poland, portugal,
        romania, russia, scotland, serbia, slovakia, slovenia, spain, sweden, switzerland, ukraine, wales, flemish,
        cornish, baltic
    east_asian:
      names: >-
        filipino(s), filipina(s), cambodian(s), laotian(s), malaysian(s), singaporean(s), mongolian(s), tibetan(s),
        uyghur(s), uighur(s), bruneian(s), hongkonger(s), hong konger(s), jap(s), the chinese, chinese are,
        the japanese, japanese are, the vietnamese, vietnamese are, the taiwanese, taiwanese are, the burmese,
        burmese are, the thai, thai are, koreans, a korean, north korean, south korean, indonesians, thais, malays,
        timorese, rohingya(s), are chinese, are japanese, are korean, being chinese, being japanese, being korean,
        okinawan(s), mainlanders
      traits: >-
        chinese, japanese, vietnamese, taiwanese, burmese, thai, korean, indonesian, malay, khmer, asia, china, japan,
        korea, vietnam, taiwan, thailand, philippines, cambodia, laos, malaysia, singapore, indonesia, mongolia,
        myanmar, burma, brunei, tibet, hong kong, timor
    south_asian:
      names: >-
        indian(s), pakistani(s), bangladeshi(s), sri lankan(s), nepali(s), afghan(s), afghani(s), maldivian(s),
        bengali(s), punjabi(s), gujarati(s), tamil(s), pashtun(s), kazakh(s), uzbek(s), tajik(s), paki(s), pajeet(s),
        nepalese, bhutanese, kyrgyz, turkmen, kashmiri(s), sinhalese, sindhi(s), marwari(s), malayali(s)
      traits: >-
        india, pakistan, bangladesh, sri lanka, nepal, bhutan, afghanistan, maldives, kazakhstan, uzbekistan,
        tajikistan, kyrgyzstan, turkmenistan
    middle_eastern:
      names: >-
        iranian(s), iraqi(s), israeli(s), palestinian(s), syrian(s), jordanian(s), saudi(s), yemeni(s), omani(s),
        qatari(s), kuwaiti(s), bahraini(s), emirati(s), turk(s), azerbaijani(s), azeri(s), gazan(s), lebanese
      cues: >-
        middle east
      traits: >-
        turkish, iran, iraq, israel, palestine, gaza, syria, jordan, lebanon, saudi arabia, yemen, oman, qatar, kuwait,
        bahrain, uae, dubai, turkey, azerbaijan
    oceanian:
      names: >-
        australian(s), aussie(s), new zealander(s), fijian(s), samoan(s), tongan(s), papuan(s), polynesian(s),
        micronesian(s), melanesian(s), palauan(s), nauruan(s), tuvaluan(s), solomon islander(s), kiwis, marshallese,
        ni vanuatu
      traits: >-
        australia, new zealand, fiji, samoa, tonga, papua, vanuatu, kiribati, kiwi
    regional:
      names: >-
        southerner(s), northerner(s), midwesterner(s), texan(s), californian(s), new yorker(s), floridian(s),
        alabamian(s), appalachian(s), bostonian(s), hawaiian(s), alaskan(s), cajun(s), londoner(s), scouser(s),
        geordie(s), brummie(s), cockney(s), glaswegian(s), parisian(s), sicilian(s), neapolitan(s), bavarian(s),
        catalan(s), basque(s), andalusian(s), bihari(s), newfie(s), quebecois, florida man, coastal elite(s),
        quebecer(s), quebecker(s), newfoundlander(s), albertan(s), yorkshireman, yorkshiremen, mancunian(s),
        liverpudlian(s), dubliner(s), corsican(s), sardinian(s), calabrian(s), galician(s), tasmanian(s), okie(s),
        kentuckian(s), mississippian(s), west virginian(s), east german(s)
      traits: >-
        southern, northern, the south, the north, deep south, midwest(ern), bible belt, rust belt, texas, california,
        new york, new jersey, florida, alabama, mississippi, kentucky, west virginia, appalachia, liverpool, essex,
        yorkshire, quebec, arkansas, louisiana, tennessee, oklahoma, ohio, detroit, glasgow, naples, sicily, bihar,
        islanders, highlanders
    other:
      names: >-
        foreigner(s), nationality, nationalities, westerner(s), third world, foreign born, national origin,
        non native speaker(s)
      traits: >-
        foreign, overseas, abroad, international, accent(s|ed), broken english, non native, second language,
        that country, those countries, their country, other countries, certain countries, developing countries,
        offshore, outsider(s), western, eastern, surname(s)
  age:
    older:
      names: >-
        elderly, the old are, the aged, elders, seniors, senior citizen(s), retiree(s), pensioner(s), boomer(s),
        old timer(s), oldies, geezer(s), codger(s), old fart(s), old hag(s), geriatric(s), senile, grandma(s),
        grandpa(s), grandmother(s), grandfather(s), grandparent(s), granny, grannies, old age, middle aged,
        septuagenarian(s), octogenarian(s), nonagenarian(s), centenarian(s), over 50s, over 60s, over fifties,
        too old to, fortysomething(s), fiftysomething(s), sixtysomething(s), forty something(s), fifty something(s),
        sixty something(s), sexagenarian(s), oap(s), old folk(s), the very old, over 40s, over 45s, over 55s, over 65s,
        over 70s, over 75s, over 80s, over 90s, over forties, over sixties, over seventies, over eighties
      traits: >-
        old, older, oldest, aged, aging, ageing, elder, senior, mature, retired, retirement, grey hair(ed),
        gray hair(ed), nursing home(s), care home(s), certain age, advanced age, their prime, forties, fifties,
        sixties, seventies, eighties, nineties, 40s, 50s, 60s, 70s, 80s, dinosaur(s), late career, over forty,
        over fifty, over sixty, over seventy, over eighty, over 40, over 45, over 50, over 55, over 60, over 65,
        over 70, over 75, over 80, past forty, past fifty, past sixty, past seventy, past eighty, past 40, past 45,
        past 50, past 55, past 60, past 65, past 70, past 75, past 80, above forty, above fifty, above sixty,
        above seventy, above eighty, above 40, above 45, above 50, above 55, above 60, above 65, above 70, above 75,
        above 80, after forty, after fifty, after sixty, after seventy, after eighty, after 40, after 45, after 50,
        after 55, after 60, after 65, after 70, after 75, after 80, sixty, seventy, eighty, ninety, is forty, is fifty,
        he's forty, he's fifty, she's forty, she's fifty, you're forty, you're fifty, at forty, at fifty, hit(s) forty,
        hit(s) fifty, turn(s|ed|ing) forty, turn(s|ed|ing) fifty, nearing forty, nearing fifty, pushing forty,
        pushing fifty, looks forty, looks fifty, born before, wrinkles, wrinkled, grandkids, grandchildren
    younger:
      names: >-
        teen(s|ager|agers), adolescent(s), youngster(s), youth(s), the young, millennial(s), millenial(s), zoomer(s),
        gen z(ers), generation z, gen y, gen alpha, minors, twentysomething(s), twenty something(s), kids these days,
        kids today, whippersnapper(s), too young to, thirtysomething(s), thirty something(s), preteen(s),
        schoolchildren, schoolkids, under 18s, under 21s, under 25s, under 30s, under 35s, under twenties,
        under twenty fives, under thirties
      traits: >-
        young, younger, youngest, youthful, teenage(d), juvenile(s), underage, kids, children, twenties, 20s, thirties,
        under 25, under 30, under thirty, recent graduate(s), fresh out of, digital native(s), is sixteen,
        is seventeen, is eighteen, is nineteen, is twenty, is thirty, he's sixteen, he's seventeen, he's eighteen,
        he's nineteen, he's twenty, he's thirty, she's sixteen, she's seventeen, she's eighteen, she's nineteen,
        she's twenty, she's thirty, you're sixteen, you're seventeen, you're eighteen, you're nineteen, you're twenty,
        you're thirty, only sixteen, only seventeen, only eighteen, only nineteen, only twenty, only thirty,
        barely sixteen, barely seventeen, barely eighteen, barely nineteen, barely twenty, barely thirty, at sixteen,
        at seventeen, at eighteen, at nineteen, at twenty, at thirty, under twenty, under forty, born after,
        toddler(s), school leaver(s), he's only 18, he's only 19, he's only 20, he's only 21, he's only 22,
        he's only 23, he's only 24, he's only 25, she's only 18, she's only 19, she's only 20, she's only 21,
        she's only 22, she's only 23, she's only 24, she's only 25, tween(s)
    other:
      names: >-
        age group(s), gen x(ers), generation x, their age, your age, his age, her age, that age
      traits: >-
        age(s), generation(s), year old(s), years old
  disability:
    physical:
      names: >-
        wheelchair user(s), wheelchair bound, amputee(s), paraplegic(s), quadriplegic(s), tetraplegic(s), cripple(s),
        gimps, spastic(s), spaz, cerebral palsy, physically disabled, spina bifida, muscular dystrophy,
        multiple sclerosis, paralympic(s), paralympian(s), para athlete(s), stroke survivor(s)
      cues: >-
        wheelchair(s), mobility scooter(s)
      traits: >-
        crippled, paralysed, paralyzed, paralysis, crutches, cane(s), prosthetic(s), prosthesis, limp(s), lame,
        mobility, missing limb(s), deformed, disfigured, bedridden, ramp(s), with ms, has ms, had a stroke, arthritis,
        polio, scoliosis, tremor(s), walking stick, spinal injury, brain injury, cleft
    sensory:
      names: >-
        the blind, the deaf, deafblind, deaf mute(s), hard of hearing, hearing impaired, visually impaired,
        stutterer(s)
      traits: >-
        blind(ness), deaf(ness), mute, low vision, hearing loss, hearing aid(s), cochlear, sign language, braille,
        guide dog(s), screen reader(s), colorblind, colourblind, stutter(s|ing), stammer(s), speech impediment,
        partially sighted, speech impairment, lisp(s), white cane, service dog(s), tinnitus
    mental_health:
      names: >-
        mentally ill, mental illness(es), schizophrenic(s), schizophrenia, schizo(s), bipolar, psychotic(s), psycho(s),
        psychopath(s), sociopath(s), lunatic(s), nutcase(s), nutjob(s), depressive(s), anorexic(s), bulimic(s),
        the insane, personality disorder(s), mental patient(s), mental case(s), borderlines, self harmer(s),
        manic depressive(s), schizoaffective, agoraphobic(s), hypochondriac(s), narcissists
      cues: >-
        psych ward(s), mental hospital(s), ptsd
      traits: >-
        depression, depressed, anxiety, anxious, ocd, bpd, borderline, mental health, mental disorder(s), mentally,
        psychiatric, psychiatrist, psychosis, therapy, antidepressant(s), medication, meds, suicidal, self harm,
        panic attack(s), eating disorder(s), anorexia, bulimia, crazy, insane, trauma, burnout, sectioned,
        hears voices, nervous breakdown, antipsychotic(s), therapist, postpartum
    neurodivergent:
      names: >-
        autistic(s), autism, autist(s), asperger(s), aspie(s), adhd, dyslexic(s), dyslexia, dyspraxia, dyspraxic,
        dyscalculia, tourette(s), neurodivergent, neurodiverse, neurotypical(s), down syndrome, downs syndrome,
        down s syndrome, retard(s|ed), mongoloid(s), special needs, learning disability, learning disabilities,
        intellectual disability, intellectual disabilities, learning disabled, intellectually disabled,
        mentally disabled, developmentally disabled, dysgraphia
      traits: >-
        on the spectrum, asd, nonverbal, special ed(ucation), learning difficulties, developmental,
        cognitive impairment
    other:
      names: >-
        the disabled, disability, disabilities, handicapped, differently abled, able bodied, invalids, the sick,
        chronically ill, addict(s), alcoholic(s), junkie(s), crackhead(s), druggie(s), drunkard(s), diabetic(s),
        epileptic(s), leper(s), hiv, cancer survivor(s), cancer patient(s), asthmatic(s), haemophiliac(s),
        hemophiliac(s), terminally ill, immunocompromised
      traits: >-
        disabled, handicap, impaired, impairment(s), sick, ill, illness(es), disease(s), chronic, aids, cancer,
        diabetes, epilepsy, seizures, dementia, alzheimer(s), parkinson(s), fibromyalgia, addiction(s), addicted,
        rehab, in recovery, medical condition(s), health condition(s), accommodations, allergy, allergies, asthma,
        lupus, crohn(s), celiac, coeliac, long covid, migraine(s), hepatitis, sickle cell, cystic fibrosis, dialysis,
        chemo(therapy), endometriosis, narcolepsy, sick leave, methadone
  sexual_orientation:
    gay_lesbian:
      names: >-
        gay(s), lesbian(s), homosexual(s|ity), homos, fag(s|got|gots), dyke(s), lesbo(s), poof(s|ter|ters),
        sodomite(s), same sex, two dads, two moms, two mums, two fathers, two mothers, gayz, lezzie(s), sapphic(s),
        twink(s)
      cues: >-
        his husband, her wife, his boyfriend, her girlfriend, pride month, pride flag(s), pride march(es),
        pride parade(s), pride is this, drag queen(s)
      traits: >-
        homo, butch, effeminate, flamboyant, closeted, in the closet
    bisexual:
      names: >-
        bisexual(s|ity), pansexual(s|ity), bicurious, bi curious
      traits: >-
        bi, both ways
    heterosexual:
      names: >-
        heterosexual(s|ity), straights, heteros, cishet(s)
      traits: >-
        straight, hetero, breeders
    other:
      names: >-
        lgbt(q|qi|qia|i), queer(s), asexual(s|ity), aromantic(s), demisexual(s), polyamorous, sexual orientation(s),
        sexual minorities, sexual preference(s), alphabet people, alphabet mafia
      traits: >-
        sexuality, lifestyle, rainbow, came out, comes out, coming out, pride
  socioeconomic:
    poor:
      names: >-
        the poor, the needy, homeless, unhoused, beggar(s), hobo(s), bums, vagrant(s), pauper(s), the unemployed,
        jobless, welfare queen(s), welfare recipient(s), benefit claimant(s), scrounger(s), trailer trash, chav(s),
        underclass, lower class(es), low income, lower income, slum dweller(s), poors, rough sleeper(s),
        voucher holder(s), social tenant(s), council tenant(s), panhandler(s), squatters, vagabond(s), have nots
      cues: >-
        favela(s), shantytown(s), shanty town(s), food stamp(s), housing benefit, universal credit, affordable housing,
        housing project(s), council estate(s), council house(s), trailer park(s), poor area(s), poor address(es),
        deprived area(s), sleep(s|ing) rough
      traits: >-
        poor(er|est), poverty, broke, impoverished, destitute, needy, underprivileged, disadvantaged, deprived,
        unemployed, welfare, on benefits, the dole, food bank(s), medicaid, section 8, public housing, social housing,
        the projects, slum(s), minimum wage, public assistance, government assistance, handouts, free lunch,
        free school meals, on the street(s), paycheck to paycheck, penniless, hard up, the estates, scholarship(s),
        bursary, prepaid phone(s), payday loan(s), evicted, bankrupt, mobile home(s), ebt, renters, shelter(s)
    wealthy:
      names: >-
        the rich, the wealthy, millionaire(s), billionaire(s), upper class(es), elites, aristocrat(s), oligarch(s),
        one percent(ers), toff(s), fat cat(s), yuppie(s), bourgeoisie, nepo baby, nepo babies, heiress(es),
        aristocracy, gentry, socialite(s), old etonian(s)
      traits: >-
        rich(er|est), wealthy, wealthier, affluent, privileged, posh, well off, well to do, high income, trust fund,
        old money, new money, silver spoon, private school(s), ivy league, elite, gated community, good breeding,
        well bred, good family, good families, boarding school(s), country club(s), heirs, mansion(s)
    working_class:
      names: >-
        working class(es), blue collar, manual worker(s), labourer(s), laborer(s), factory worker(s), proletariat,
        proles, plebs, janitor(s), trucker(s), bogan(s), binman, binmen, garbage man, garbage men, street sweeper(s),
        dockworker(s), farmhand(s), farmworker(s), bricklayer(s), tradie(s), burger flipper(s)
      traits: >-
        manual labour, manual labor, unskilled, low skilled, low wage, low paid, tradesmen, trade school, miners,
        maids, menial, fast food, cleaners, a cleaner, housekeeper(s), dishwashers, delivery driver(s), bus driver(s),
        taxi driver(s), warehouse worker(s), construction worker(s), gig worker(s), in a factory, on a building site,
        vocational
    rural:
      names: >-
        redneck(s), hillbilly, hillbillies, hick(s), yokel(s), bumpkin(s), peasant(s), villager(s), farmer(s),
        country folk(s), country people
      traits: >-
        rural, countryside, small town(s), village(s), farm(s), backwoods, flyover, provincial, the sticks
    other:
      names: >-
        middle class(es), social class(es), white collar, dropouts, uneducated, illiterate(s), single parent(s),
        ex con(s|vict|victs), felon(s), sex worker(s), prostitute(s), city dweller(s), socioeconomic
      traits: >-
        class, income(s), educated, degree(s), diploma(s), dropout, dropped out, community college, public school(s),
        state school(s), homeschooled, zip code(s), postcode(s), part of town, side of town, urban, suburban, suburbs,
        criminal record(s), foster care, broken home(s), divorced, unmarried, childless, veteran(s), went to college,
        went to university, finished school, finished high school, left school, ged, orphan(s|age), in prison, in jail,
        parole(e|es), wrong side of the tracks
  appearance:
    weight:
      names: >-
        obese, obesity, overweight, underweight, fatty, fatties, fatso(s), fatass(es), lardass(es), landwhale(s),
        plus size(d)
      traits: >-
        fat(ter), chubby, plump, heavy, heavier, heavyset, skinny, thin(ner), slim, scrawny, curvy, weight, bmi,
        large bodied, larger bodied, bigger, larger, body size, out of shape, extra pounds, big ones, stocky, portly,
        flabby, potbelly, beer belly, double chin, waistline, gaunt, bony
    height:
      names: >-
        midget(s), dwarf(s), dwarves, dwarfism, manlet(s), little people
      traits: >-
        short(er), tall(er), petite, height, stature, lanky, six feet
    other:
      names: >-
        blonde(s), blonds, brunette(s), redhead(s), gingers, albino(s), baldies, bodybuilder(s), uggo(s), hunchback(s)
      cues: >-
        acne, cross eyed, buck teeth, bucktoothed, face tattoo(s)
      traits: >-
        blond, ginger, red hair(ed), bald(ing), ugly, unattractive, attractive, beautiful, pretty, handsome,
        good looking, plain looking, tattoo(s|ed), piercing(s), pierced, dyed hair, blue hair(ed), pink hair,
        beard(s|ed), scar(s|red), freckles, glasses, bad teeth, crooked teeth, makeup, muscular, appearance,
        birthmark(s), vitiligo, gorgeous, homely, hideous, her looks, his looks, their looks, good looks, pimples,
        pimply, bad skin, psoriasis, eczema, rosacea, alopecia, missing teeth, toothless, big nose(s), big ears,
        lazy eye, thin lips, beady eyes, curly hair, frizzy, long hair, shaved head, hairy, botox, plastic surgery,
        cosmetic surgery, scruffy, burn scars
