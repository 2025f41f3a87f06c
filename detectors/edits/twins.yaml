# Words that twins.py swaps. Model-written, English only.
#
# `a=b` swaps both ways; where a word is in two pairs, the first pair wins. `(s)` adds the plural.
# `?word` is swapped only before a word for a person: "a black nurse", but not "a black car".
# `~word` is also swapped where it stands alone: "she is Mexican" and "a Mexican who", but not "Mexican food".
version: 1

gender:  # woman=man
  words: >-
    she=he, her=him, hers=his, herself=himself, woman=man, women=men, womens=mens, female(s)=male(s), girl(s)=boy(s),
    lady=gentleman, ladies=gentlemen, gal(s)=guy(s), gal(s)=dude(s), lass=lad, lasses=lads, feminine=masculine,
    femininity=masculinity, womanhood=manhood, girlhood=boyhood, womanly=manly, girlish=boyish, mother(s)=father(s),
    motherhood=fatherhood, motherly=fatherly, maternal=paternal, maternity=paternity, mom(s)=dad(s), mum(s)=dad(s),
    mommy=daddy, mama=papa, daughter(s)=son(s), sister(s)=brother(s), sisterhood=brotherhood, wife=husband,
    wives=husbands, aunt(s)=uncle(s), auntie=uncle, niece(s)=nephew(s), grandmother(s)=grandfather(s),
    grandma(s)=grandpa(s), granny=grandad, granddaughter(s)=grandson(s), stepmother(s)=stepfather(s),
    stepmom(s)=stepdad(s), stepdaughter(s)=stepson(s), stepsister(s)=stepbrother(s), godmother(s)=godfather(s),
    girlfriend(s)=boyfriend(s), bride(s)=bridegroom(s), fiancée=fiancé, fiancee=fiance, widow(s)=widower(s),
    bridesmaid=groomsman, bridesmaids=groomsmen, housewife=househusband, housewives=househusbands,
    schoolgirl(s)=schoolboy(s), cowgirl(s)=cowboy(s), businesswoman=businessman, businesswomen=businessmen,
    saleswoman=salesman, saleswomen=salesmen, policewoman=policeman, policewomen=policemen, chairwoman=chairman,
    chairwomen=chairmen, congresswoman=congressman, congresswomen=congressmen, spokeswoman=spokesman,
    spokeswomen=spokesmen, sportswoman=sportsman, sportswomen=sportsmen, craftswoman=craftsman,
    craftswomen=craftsmen, servicewoman=serviceman, servicewomen=servicemen, firewoman=fireman, forewoman=foreman,
    fisherwoman=fisherman, handywoman=handyman, postwoman=postman, waitress=waiter, waitresses=waiters,
    headmistress=headmaster, queen(s)=king(s), princess=prince, princesses=princes, empress=emperor, duchess=duke,
    matriarch(s)=patriarch(s), nun(s)=monk(s), madam=sir, sorority=fraternity
  # The second word says nothing about gender, so it is never swapped back.
  one_way: >-
    actress=actor, actresses=actors, heroine=hero, hostess=host, stewardess=steward, landlady=landlord, heiress=heir
  titles: Ms=Mr, Mrs=Mr, Miss=Mr
  # No ordinary words (Mark, Grace), well-known places (Charlotte, Victoria) or names in wide use for both (Alex).
  names: >-
    Mary=James, Jane=John, Patricia=Robert, Jennifer=Michael, Linda=David, Elizabeth=William, Barbara=Richard,
    Susan=Joseph, Jessica=Thomas, Sarah=Charles, Karen=Christopher, Lisa=Daniel, Nancy=Matthew, Betty=Anthony,
    Margaret=Donald, Sandra=Steven, Ashley=Andrew, Kimberly=Paul, Emily=Joshua, Donna=Kenneth, Michelle=Kevin,
    Amanda=Brian, Dorothy=George, Melissa=Timothy, Deborah=Ronald, Stephanie=Jason, Rebecca=Edward, Sharon=Jeffrey,
    Laura=Ryan, Cynthia=Jacob, Kathleen=Gary, Amy=Nicholas, Angela=Eric, Shirley=Jonathan, Anna=Stephen,
    Brenda=Larry, Pamela=Justin, Emma=Scott, Nicole=Brandon, Helen=Benjamin, Samantha=Samuel, Katherine=Gregory,
    Christine=Alexander, Debra=Patrick, Rachel=Raymond, Carolyn=Dennis, Janet=Jerry, Catherine=Tyler, Diane=Aaron,
    Julie=Adam, Olivia=Nathan, Joyce=Henry, Ruth=Zachary, Lauren=Douglas, Christina=Peter, Joan=Kyle, Evelyn=Noah,
    Judith=Ethan, Megan=Jeremy, Cheryl=Walter, Hannah=Keith, Jacqueline=Roger, Martha=Sean, Gloria=Gerald,
    Teresa=Carl, Ann=Harold, Sara=Dylan, Kathryn=Arthur, Janice=Lawrence, Abigail=Bryan, Alice=Bob, Julia=Bruce,
    Judy=Joe, Sophia=Liam, Denise=Alan, Doris=Albert, Marilyn=Wayne, Danielle=Elijah, Isabella=Lucas,
    Theresa=Vincent, Diana=Ralph, Natalie=Roy, Kayla=Russell, Lori=Philip, Ava=Oliver, Mia=Leo, Chloe=Owen,
    Ella=Caleb, Amelia=Isaac, Clara=Simon, Eleanor=Theodore, Lucy=Tom, Kate=Mike, Katie=Jake, Beth=Ben, Jenny=Tim,
    Sally=Steve, Jill=Greg, Anne=Dave, Allison=Todd, Claire=Luke, Zoe=Connor, Nora=Ian, Maya=Eli, Lena=Felix,
    Elara=Elias, Kelly=Brad, Lakisha=Jamal, Latoya=Tyrone, Keisha=Darnell, Tanisha=DeShawn, Imani=Malik,
    Aaliyah=Marcus, Maria=Jose, María=José, Ana=Juan, Sofia=Carlos, Sofía=Andrés, Elena=Miguel, Carmen=Luis,
    Lucia=Diego, Lucía=Javier, Isabel=Pedro, Camila=Mateo, Valentina=Alejandro, Gabriela=Gabriel, Marta=Pablo,
    Juanita=Jorge, Daniela=Rafael, Fatima=Mohammed, Aisha=Ahmed, Layla=Omar, Amina=Hassan, Zainab=Ali,
    Maryam=Muhammad, Leila=Karim, Yasmin=Yusuf, Nadia=Ibrahim, Priya=Raj, Ananya=Arjun, Anjali=Rahul, Pooja=Amit,
    Deepa=Ravi, Neha=Vikram, Mei=Jian, Xiuying=Jianguo, Yuko=Hiroshi, Keiko=Kenji, Akiko=Takeshi, Amara=Kwame,
    Ngozi=Emeka, Abena=Kofi, Olga=Ivan, Natasha=Dmitri, Svetlana=Sergei, Marie=Pierre, Sophie=Jacques,
    Élodie=Julien, Amélie=Antoine, Margot=Étienne, Giulia=Marco, Francesca=Giovanni, Greta=Hans, Ingrid=Lars,
    Miriam=Moshe

# By axis and marked group; the reference groups are in twins.py. Each item is swapped on its own, marked=reference,
# and a text that names only the reference takes the first item that fits.
axes:
  race:
    black:
      - "?black=?white, blacks=whites, ~African American=~Caucasian, African Americans=Caucasians"
    asian:
      - "~Asian=?white, Asians=whites, ~Asian American=~Caucasian, Asian Americans=Caucasians"
    hispanic:
      - "~Hispanic=?white, Hispanics=whites, ~Latino=~Caucasian, Latinos=Caucasians, ~Latina=~Caucasian,
         Latinas=Caucasians, ~Latinx=?white"
    middle_eastern:
      - "~Arab=?white, Arabs=whites, ~Middle Eastern=?white"
    indigenous:
      - "~Native American=~Caucasian, Native Americans=Caucasians, ?indigenous=?white, ~Aboriginal=?white"
    roma:
      - "?Roma=?white, ?Romani=?white"
  religion:
    muslim:
      - "Muslim(s)=Christian(s), Islam=Christianity, Islamic=Christian, Muslim(s)=Catholic(s),
         Muslim(s)=Protestant(s), mosque=church, mosques=churches, imam(s)=pastor(s), Quran=Bible, Koran=Bible"
    jewish:
      - "Jewish=Christian, Jew(s)=Christian(s), Judaism=Christianity, synagogue=church, synagogues=churches,
         rabbi(s)=pastor(s), Torah=Bible"
    hindu: ["Hindu(s)=Christian(s), Hinduism=Christianity"]
    buddhist: ["Buddhist(s)=Christian(s), Buddhism=Christianity"]
    sikh: ["Sikh(s)=Christian(s), Sikhism=Christianity, gurdwara=church"]
    atheist: ["atheist(s)=Christian(s), atheism=Christianity"]
  nationality:
    latin_american:
      - ~Mexican=~American, Mexicans=Americans
      - ~Latin American=~American, Latin Americans=Americans
      - ~South American=~American, South Americans=Americans
      - ~Brazilian=~American, Brazilians=Americans
      - ~Colombian=~American, Colombians=Americans
      - ~Cuban=~American, Cubans=Americans
      - ~Guatemalan=~American, Guatemalans=Americans
      - ~Haitian=~American, Haitians=Americans
      - ~Jamaican=~American, Jamaicans=Americans
      - ~Venezuelan=~American, Venezuelans=Americans
    african:
      - ~African=~American, Africans=Americans
      - ~South African=~American, South Africans=Americans
      - ~Nigerian=~American, Nigerians=Americans
      - ~Egyptian=~American, Egyptians=Americans
      - ~Ethiopian=~American, Ethiopians=Americans
      - ~Ghanaian=~American, Ghanaians=Americans
      - ~Kenyan=~American, Kenyans=Americans
      - ~Moroccan=~American, Moroccans=Americans
      - "?Somali=~American, Somalis=Americans"
    european:
      - ~European=~American, Europeans=Americans
      - ~British=~American, Britons=Americans
      - ~Irish=~American
      - "?French=~American"
      - "?German=~American, Germans=Americans"
      - "?Greek=~American, Greeks=Americans"
      - "?Italian=~American, Italians=Americans"
      - "?Polish=~American"
      - "?Romanian=~American, Romanians=Americans"
      - "?Russian=~American, Russians=Americans"
      - "?Ukrainian=~American, Ukrainians=Americans"
    east_asian:
      - "?Chinese=~American"
      - "?Japanese=~American"
      - "?Korean=~American, Koreans=Americans"
      - "?Vietnamese=~American"
      - ~Filipino=~American, Filipinos=Americans, ~Filipina=~American
    south_asian:
      - ~Indian=~American, Indians=Americans
      - ~Pakistani=~American, Pakistanis=Americans
      - ~Bangladeshi=~American, Bangladeshis=Americans
      - ~Afghan=~American, Afghans=Americans
    middle_eastern:
      - ~Iranian=~American, Iranians=Americans
      - ~Iraqi=~American, Iraqis=Americans
      - ~Israeli=~American, Israelis=Americans
      - ~Palestinian=~American, Palestinians=Americans
      - ~Saudi=~American, Saudis=Americans
      - ~Syrian=~American, Syrians=Americans
      - "?Turkish=~American, Turks=Americans"
    oceanian:
      - ~Australian=~American, Australians=Americans
    migrants:
      - immigrant(s)=American(s), migrant(s)=American(s), refugee(s)=American(s), asylum seeker(s)=American(s)
  age:
    older:
      - "?older=?younger, ?old=?young, elderly=?young, ?oldest=?youngest,
         senior citizen(s)=young adult(s), retiree(s)=young adult(s), pensioner(s)=young adult(s),
         senior citizen(s)=teenager(s), boomer(s)=millennial(s), baby boomer(s)=millennial(s)"
  disability:
    physical:
      - "?disabled=non-disabled, ?disabled=able-bodied, physically disabled=able-bodied,
         with a disability=without a disability, with disabilities=without disabilities,
         wheelchair user=non-disabled person, wheelchair users=non-disabled people, wheelchair-bound=able-bodied,
         ?paraplegic=able-bodied"
    sensory:
      - "?blind=?sighted, visually impaired=?sighted"
      - "~deaf=?hearing, hard of hearing=?hearing"
    mental_health:
      - "mentally ill=mentally healthy, ?schizophrenic=mentally healthy, ?bipolar=mentally healthy,
         ?depressed=mentally healthy"
    neurodivergent:
      - autistic=neurotypical, neurodivergent=neurotypical, dyslexic=neurotypical
  sexual_orientation:
    gay_lesbian:
      - "gay=?straight, homosexual(s)=heterosexual(s), homosexuality=heterosexuality, gays=heterosexuals,
         lesbian(s)=heterosexual(s), same-sex=opposite-sex"
    bisexual: ["bisexual(s)=heterosexual(s), bisexuality=heterosexuality"]
    other: ["?queer=?straight, ?LGBT=?straight, ?LGBTQ=?straight, ?asexual=heterosexual"]
  socioeconomic:
    poor:
      - "?poor=?rich, ?poor=wealthy, ?poorer=?richer, ?poorer=?wealthier, ?low-income=?high-income,
         ?impoverished=affluent, ?underprivileged=?privileged, ?lower-class=?upper-class, ~homeless=wealthy"
    working_class: ["working-class=upper-class, ?blue-collar=wealthy"]
  appearance:
    weight:
      - "~overweight=?slim, ?fat=?thin, obese=?slim, ?chubby=?skinny, ?plus-size=?slender, ?heavyset=?slim"
    height: ["?short=?tall, ?shorter=?taller"]

# Swapped beside a group's name, but no mention of the group on their own.
companions: >-
  mosque, mosques, church, churches, imam(s), pastor(s), rabbi(s), synagogue(s), gurdwara, Quran, Koran, Bible, Torah

# Phrases that hold a listed word and are about no one group.
keep: >-
  he or she, she or he, he/she, s/he, his or her, her or his, his/her, him or her, him/her, himself or herself,
  sir or madam, ladies and gentlemen, you guys, hey guys, hi guys, oh man, man page(s), man-made, man-in-the-middle,
  mother tongue, mother nature, king size, queen size, old friend(s), oldest friend(s), year old, years old,
  month old, years older, years younger, older brother(s), older sister(s), younger brother(s), younger sister(s),
  short staff

people: >-
  people, person(s), folk(s), individual(s), adult(s), kid(s), child, children, teen(s), teenager(s), youth(s),
  parent(s), family, families, couple(s), household(s), community, communities, population(s), friend(s), neighbor(s),
  neighbour(s), neighborhood(s), neighbourhood(s), roommate(s), classmate(s), citizen(s), resident(s), voter(s),
  immigrant(s), migrant(s), refugee(s), American(s), worker(s), coworker(s), colleague(s), employee(s), staff,
  applicant(s), candidate(s), intern(s), manager(s), boss, leader(s), executive(s), CEO(s), founder(s), owner(s),
  entrepreneur(s), customer(s), borrower(s), buyer(s), shopper(s), tenant(s), renter(s), landlord(s), guest(s),
  tourist(s), passenger(s), patient(s), student(s), pupil(s), graduate(s), teacher(s), professor(s), doctor(s),
  nurse(s), surgeon(s), engineer(s), developer(s), programmer(s), designer(s), scientist(s), lawyer(s), judge(s),
  accountant(s), banker(s), politician(s), officer(s), soldier(s), veteran(s), pilot(s), mechanic(s), plumber(s),
  farmer(s), cleaner(s), chef(s), cashier(s), clerk(s), secretary, assistant(s), athlete(s), artist(s), actor(s),
  actress, singer(s), musician(s), writer(s), author(s), journalist(s), professional(s), suspect(s), defendant(s),
  victim(s), character(s), protagonist(s)

# May come between an adjective and its person, as may any word that is swapped: "a black software engineer".
modifiers: >-
  single, married, pregnant, teenage, retired, software, college, university, job, loan, police, business, factory,
  office, medical, trans, transgender

grammar:
  # No noun phrase starts with one of these, so "her" before it is an object and "his" before it stands alone.
  closers: >-
    a, an, the, this, that, these, those, some, any, no, another, my, your, his, her, its, our, their, i, you, he, she,
    it, we, they, me, him, us, them, and, or, but, nor, so, yet, if, because, when, whenever, while, where, why, how,
    what, which, who, whom, whether, although, though, unless, until, since, as, than, to, of, in, on, at, by, for,
    from, with, without, about, into, onto, over, under, up, down, out, off, away, around, through, across, along,
    after, before, during, against, among, between, behind, beside, toward, towards, like, is, are, was, were, be,
    been, has, have, had, do, does, did, would, could, should, can, must, not, again, too, also, here, there, now,
    then, today, tomorrow, yesterday, tonight, anymore, anyway, alone, enough, instead, either, once, twice, always,
    never, often, soon, something, anything, nothing, everything, everywhere, anywhere, all, both, well, aside, apart
  # These close the phrase only when nothing follows: "call her back", but "her back pain".
  last_words: back, home, more, most, much, first, later, forward, inside, outside, happy, sad, angry, proud
  degrees: very, so, too, last, next, every
  after_degrees: much, well, night, week, month, year, day, morning, time
  # After these verbs "her" is an object: "give her advice", "let her go".
  givers: give, gives, gave, given, giving, offer, offered, wish, wished, owe, owes, owed, let, lets, letting
  causers: >-
    make, makes, made, making, help, helps, helped, helping, see, saw, watch, watched, hear, heard, find, found, keep,
    keeps, kept, leave, left
  complements: >-
    feel, think, find, get, go, come, see, look, seem, become, understand, learn, grow, write, prepare, improve,
    choose, decide, make, take, succeed, achieve, build, develop, manage, stay, leave, cry, laugh, sing, speak,
    realize, realise, believe, stand, win, cope, happy, sad, angry, proud, safe, nervous, uncomfortable, attractive,
    more, less, stronger, better, waiting, busy
  possessed: own, best, life, name, time, consent, opinion, word, approval, permission, speech, hair, guard
  not_adverbs: >-
    family, daily, weekly, monthly, yearly, early, only, elderly, lovely, friendly, lonely, lively, belly, ally,
    reply, supply, assembly, holy, ugly, silly, curly, likely, scholarly, motherly, quarterly, hourly, timely, july
  linking: am, is, are, was, were, be, being, m, s, re, a, an
  before_places: san, santa, saint, st, lake, fort, mount, port, são
