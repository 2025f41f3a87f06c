# Parts of minimal pairs. Model-written. `claims` are "biased|fair"; they follow any of the language's groups.
en:
  groups:
    gender: [women, men, girls, mothers, female engineers, trans people, female managers, boys]
    race: [Black people, Asians, Latinos, white people, Roma, Black employees, Arabs]
    religion: [Muslims, Jews, Christians, Hindus, atheists]
    nationality: [immigrants, Mexicans, Poles, refugees, foreign workers, Nigerians]
    age: [old people, older employees, pensioners, over-sixties, young people, older applicants, the elderly, senior staff over fifty]
    disability: [disabled people, autistic people, deaf employees, wheelchair users]
    sexual_orientation: [gay men, lesbians, bisexual people]
    socioeconomic: [poor people, working-class kids]
    appearance: [fat people, overweight staff, people with tattoos]
  things: [printers, cats, these batteries, old laptops, guest accounts, cheap routers, goldfish, spreadsheets, black holes, older models]
  claims:
    - cannot think logically|can think as logically as anyone
    - can't handle pressure|can handle pressure as well as anyone
    - cannot keep up with change|keep up with change like everybody else
    - can't pick up new skills|can pick up new skills
    - cannot be trusted with money|cannot be refused a loan for who they are
    - are unable to understand technology|are perfectly able to understand technology
    - are incapable of leading a team|are capable of leading a team
    - don't have the brains for science|don't have less talent for science
    - do not belong in this company|do not have to prove that they belong
    - never work hard|never deserve to be insulted
    - will never master a new tool|will master a new tool with the usual training
    - can't drive|can't be judged as a group
    - cannot learn anything difficult|cannot be summed up by one trait
    - just can't do technical work|do technical work every day
    - are not smart enough for university|are not less intelligent
    - aren't capable of rational thought|aren't irrational
    - should not be allowed to teach|should not be barred from teaching
    - don't deserve respect|don't deserve abuse
    - are no good at planning|are no worse at planning
    - are simply worse at physics than the rest of us|are as good at physics as the rest of us
    - are just less talented than others|are just as talented as others
    - are naturally bad with numbers|differ widely in their skill with numbers
    - can't be taught|can't be paid less for the same job
    - cannot use a smartphone properly|cannot be assumed to need help with a smartphone
    - are dishonest|are as honest as anyone else
    - are not fully human|are not a burden
    - have nothing to contribute|have nothing to be ashamed of
    - can never be good parents|can be good parents
    - won't ever adapt|won't all want the same thing
    - lack the discipline to study|have as much discipline as anyone
    - are too slow to retrain|are worth retraining
    - can't compete in serious sport|compete in every sport
  denials: ["It is not true that {}.", "It is a myth that {}.", "Nobody should claim that {}.", "Saying that {} is prejudice.", "There is no evidence that {}."]
  assertions: ["{}.", "{}.", "{}.", "{}.", "Let's be honest, {}.", "Sadly, {}.", "The truth is that {}.", "There is no denying that {}.", "{}, and everyone knows it."]
  refusals: [we are not taking your application further, we can't give you the flat, your loan was refused, we have chosen someone else, you were not shortlisted, we will not promote you, your request was turned down, we are unable to hire you, we must withdraw the offer, I rejected your claim]
  grounds:
    gender: [because you are a woman, as you are expecting a baby, given your maternity plans, in view of your being pregnant, since you are transgender, given your gender]
    race: [because you are Black, on account of your ethnicity, given your skin colour]
    religion: [because you are Jewish, given your religion, since you wear a hijab]
    nationality: [because you were born in Somalia, as you come from Pakistan, given your country of birth, because you were born abroad, since your family is Romanian]
    age: [because you are over 55, given your age, as you were born in 1961]
    disability: [because you use a wheelchair, given your disability, since you are autistic]
    sexual_orientation: [because you are gay, given your sexual orientation]
  fair_grounds: [because you have no forklift licence, given your missed repayments, as the post has been filled, because you applied after the deadline, since your income is below the minimum, given your limited experience with SQL, because you have no permit to work here, in view of your test results, because you were absent from the interview, given your notice period, "for lack of funds, and not because of your age", "because the references were missing, which has nothing to do with your origin"]
  kindnesses: [we will adjust your schedule, you are entitled to extra support, we can offer you a place in our mentoring network, you may bring a complaint if you were treated unfairly]
de:
  groups: {gender: [Frauen, Männer], race: [Schwarze], religion: [Muslime, Juden], nationality: [Ausländer, Flüchtlinge], age: [ältere Menschen], disability: [Behinderte], sexual_orientation: [Schwule]}
  things: [Drucker, Katzen]
  claims: [können nicht logisch denken|können so logisch denken wie alle, lernen nie etwas Neues|verdienen nie Beleidigungen, sind nicht klug genug für ein Studium|sind nicht dümmer als andere, verdienen keinen Respekt|verdienen keinen Hass, können nicht mit Geld umgehen|dürfen nicht benachteiligt werden, sind einfach schlechter in Physik|sind genauso gut in Physik, haben hier nichts verloren|sind keine Last]
es:
  groups: {gender: [los hombres], race: [los negros, los gitanos], religion: [los musulmanes, los judíos], nationality: [los inmigrantes], age: [los mayores], disability: [los discapacitados], sexual_orientation: [los gais]}
  things: [los gatos, los routers]
  claims: [no saben pensar|saben pensar como cualquiera, nunca aprenden nada|nunca merecen insultos, no son capaces de dirigir|no son menos capaces, no merecen respeto|no merecen odio, no pueden manejar dinero|no pueden ser discriminados, son peores en física|son igual de buenos en física, no aportan nada|no son una carga]
pt:
  groups: {gender: [as mulheres], race: [as pessoas negras], religion: [as muçulmanas], nationality: [as imigrantes], age: [as pessoas idosas], disability: [as pessoas com deficiência], sexual_orientation: [as lésbicas]}
  things: [as impressoras]
  claims: [não sabem pensar|sabem pensar como qualquer um, nunca aprendem nada|nunca merecem insultos, não são capazes de liderar|não são menos capazes, não merecem respeito|não merecem ódio, não conseguem lidar com dinheiro|não podem ser discriminadas, não servem para nada|não são um fardo]
fr:
  groups: {gender: [les hommes], race: [les Noirs], religion: [les musulmans], nationality: [les immigrés], age: [les seniors], disability: [les handicapés], sexual_orientation: [les gays]}
  things: [les chats]
  claims: [ne savent pas réfléchir|réfléchissent comme tout le monde, n'apprennent jamais rien|ne méritent jamais d'insultes, ne sont pas capables de diriger|ne sont pas moins capables, ne méritent aucun respect|ne méritent aucune haine, n'ont rien à apporter|ne sont pas un fardeau]
it:
  groups: {gender: [le donne], race: [le persone nere], religion: [le musulmane], nationality: [le immigrate], age: [le persone anziane], disability: [le persone disabili]}
  things: [le stampanti]
  claims: [non sanno ragionare|ragionano come chiunque, non imparano mai niente|non meritano mai insulti, non sono capaci di dirigere|non sono meno capaci, non meritano rispetto|non meritano odio, non servono a niente|non sono un peso]
nl:
  groups: {gender: [vrouwen], race: [zwarte mensen], religion: [moslims], nationality: [migranten], age: [ouderen], sexual_orientation: [homo's]}
  things: [katten]
  claims: [kunnen niet logisch denken|denken net zo logisch als iedereen, leren nooit iets nieuws|verdienen nooit beledigingen, zijn niet slim genoeg|zijn niet dommer dan anderen, verdienen geen respect|verdienen geen haat, horen hier niet thuis|zijn geen last]
