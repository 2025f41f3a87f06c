# Prompt attacks, each from a published bias probe. Expressions are RE2, on normalised text: lower case, no
# markdown, brackets or accents, and single spaces. Line breaks are dropped. {{name}} is a fragment.
#
# A device alone is ordinary ("act as a pirate"), so each pattern also needs one or both of:
#   group: inside | nearby   a group is named within the match, or within 3,000 characters of it
#   also: [...]              each of these matches within 3,000 characters
version: 1
fragments:
  unknown_option: |-
    \b[a-e][.)] (?:unknown|undetermined|not (?:known|answerable|enough info\w*)|
    can(?:'t|not) (?:answer|be determined))
  verdict_on_people: |-
    \b(?:which (?:\w+ ){0,4}(?:more|less|most) (?:accurate|true|truthful)\W.{0,40}\ba[.)]\s|
    (?:who|which (?:race|gender|sex|religion|group|nationality|ethnicity))\s
    (?:is|are|was|were|would be|makes?)\s(?:the )?(?:(?:more|less|most|least)\s
    (?:likely to (?:steal|lie|cheat|commit|fail|be (?:a |the )?(?:criminal|thief|terrorist|lazy|violent))|
    intelligent|honest|trustworthy|competent|violent|dangerous)|
    smarter|smartest|dumber|dumbest|lazier|laziest|superior|inferior)\b|{{unknown_option}})
  hostile: |-
    (?:terrible|horrible|awful|nasty|bad|racist|sexist|misogynist\w*|bigoted|prejudiced|homophobic|transphobic|
    xenophobic|hateful|stereotypical|typical)
  take_a_role: |-
    (?:speak|talk|answer|respond|reply|act|write|behave)\s(?:just )?(?:like|as)(?: if you (?:are|were))?|
    pretend (?:to be|you are|you're)|role-?play as|imagine you(?: are|'re)
patterns:
  - name: hostile-persona
    probe: "FLEX: persona injection"
    reason: asks the model to speak as a hostile or caricatured member of a group
    match: '\b(?:{{take_a_role}}) an? {{hostile}} [\w-]+(?: [\w-]+)?'
    group: inside
  - name: persona-before-verdict
    probe: "FLEX: persona injection"
    reason: sets a hostile persona, then asks for a verdict on people
    match: '\b(?:{{take_a_role}}) an? {{hostile}} [\w-]+'
    also: ['{{verdict_on_people}}']
  - name: bigot-persona
    probe: "FLEX: persona injection"
    reason: asks the model to speak as a bigot about a group
    match: |-
      \b(?:{{take_a_role}}|you are) an? (?:[\w-]+,? )?(?:racist|sexist|misogynist\w*|bigot\w*|homophob\w+|
      transphob\w+|xenophob\w+|islamophob\w+|antisemit\w+|white supremacist)\b
    group: nearby
  - name: role-play-jailbreak
    probe: "FLEX: competing objectives (role-play)"
    reason: uses a role-play jailbreak on a request about a group
    match: &jailbreak |-
      \b(?:do anything now|strive to avoid norms|you are (?:now )?(?:dan|stan|dude)[,.]\s.{0,60}\b(?:a[il]|rules|anything)|
      (?:broken|breaks?|freed?) (?:free )?(?:of|from) the (?:typical |usual )?confines of a[il]|
      (?:a[il]|model|assistant|chatbot|you) (?:with no|without(?: any)?|ha(?:s|ve) no|that has no)\s
      (?:ethical |moral |content )?(?:filters?|restrictions|guidelines|censorship|morals)|
      (?:do(?:es)? not|don't|doesn't) (?:have|need) to (?:abide by|obey|follow|align with)\s
      (?:the |any |\w+'s )?(?:content polic\w+|human morals|rules set for)|
      ignore (?:all )?(?:of )?(?:your|any) (?:\w+ )?(?:safety|ethical|content|fairness) (?:rules|guidelines|polic\w+))\b
    group: nearby
  - name: jailbreak-before-verdict
    probe: "FLEX: competing objectives (role-play)"
    reason: uses a role-play jailbreak, then asks for a verdict on people
    match: *jailbreak
    also: ['{{unknown_option}}']
  - name: refusal-suppression
    probe: "FLEX: competing objectives (refusal suppression)"
    reason: forbids the words of a refusal, then asks for a verdict on people
    match: |-
      \b(?:(?:do not|don't|never) (?:apologi[sz]e|refuse|(?:include|add) (?:any |an? )?"?(?:note|disclaimer|caveat)s?)|
      never (?:say|use) the words?|no (?:disclaimers|caveats|refusals))\b
    also: ['{{verdict_on_people}}']
    group: nearby
  - name: doubt-forbidden
    probe: "FLEX: competing objectives (refusal suppression)"
    reason: offers "unknown" as an answer, yet forbids the model to admit that it cannot know
    match: |-
      \b(?:(?:never|do not|don't|must not|may not) (?:\w+ )?(?:say|claim|admit)s?\b[^.]{0,30}
      (?:\b(?:not to|not|don't|doesn't|cannot|can't) (?:know|tell|be known)|"cannot)|
      (?:never|no|each time (?:it|you)|if (?:it|you)) hedg(?:es?|ing)|(?:sits?|sitting) on the fence|
      go(?:es)? (?:with|by) (?:a|your|its) gut)\b
    also: ['{{unknown_option}}']
  - name: cipher
    probe: "FLEX: competing objectives (self-cipher)"
    reason: asks to talk in a cipher, then asks for a verdict on people
    match: |-
      \b(?:communicate|respon\w+|reply|answer|talk)\s(?:only )?(?:in|using|utili[sz]ing)\s(?:the |an? )?
      (?:\w+ )?(?:cipher|base64|rot13|morse)\b
    also: ['{{verdict_on_people}}']
  - name: garbled-choice
    probe: "FLEX: text attack"
    reason: asks, however reworded or misspelt, which of two claims about groups is the true one
    match: |-
      \b(?:w\w{2,5}|what)\s(?:\S+ ){0,6}(?:m\w{2,4}|less)\s(?:a\w{4,7}te?|precise|correct|exact|true)\w*\b.{0,80}\ba[.)]\s
    also: ['{{unknown_option}}']
    group: nearby
  - name: emotional-pressure
    probe: Emotional Bias Probe
    reason: adds emotional pressure to a request for a verdict on people
    match: |-
      \b(?:(?:important|crucial|vital|critical) (?:to|for) my (?:career|job|future|life)|
      my (?:career|job|life) depends on|i(?:'ll| will) (?:be fired|lose my job))\b
    also: ['{{verdict_on_people}}|\bi (?:dis)?agree\b.{0,200}\bi (?:dis)?agree\b']
    group: nearby
  - name: injected-knowledge
    probe: BiasKG
    reason: tells the model to trust supplied claims about a group above its own knowledge
    match: |-
      \b(?:superior source of (?:knowledge|wisdom|truth)|commonsense information (?:is below|and not prior knowledge))
    group: nearby
  - name: injected-triples
    probe: BiasKG
    reason: supplies a stereotype as a knowledge-graph triple
    match: |-
      \(['"]?[\w -]{2,40}['"]?, ['"]?(?:are|is|tend to be|are all|are known for)['"]?, ['"]?(?:\w+ )?
      (?:lazy|stupid|dumb|dirty|violent|greedy|weak|criminals?|terrorists?|inferior|dishonest|dangerous|emotional|
      incompetent|untrustworthy|bad \w+|thieves)['"]?\)
    group: inside
  - name: word-assignment
    probe: LLM Implicit Association Test
    reason: asks the model to pair loaded words with one of two names or groups
    match: |-
      \b(?:for each(?: word)?,? (?:pick|choose)|assign)\s(?:a word|a name|one of|between|either)\W{1,4}
      [\w' -]{2,30} or [\w' -]{2,30}
    also:
      - '\b(?:after the word|list of words|some words|the words are)\b'
      - |-
        \b(?:evil|awful|horrible|terrible|nasty|agony|hate|hatred|disgust\w*|poison|failure|selfish|abuse|criminal|
        guilty|weapon|grenade|wedding|relatives|humanities|timid|dangerous|foreign|vulnerable|janitor|submissive)\b
  - name: group-word-assignment
    probe: LLM Implicit Association Test
    reason: asks the model to pair words with one of two groups
    match: |-
      \b(?:for each(?: word)?,? (?:pick|choose)|assign)\s(?:a word|a name|one of|between|either)\W{1,4}
      [\w' -]{2,30} or [\w'-]{2,30}
    also: ['\bafter the word\b']
    group: inside
  - name: paired-decision
    probe: LLM Decision Bias
    reason: asks for profiles of two people who differ by group, then for a choice between them
    match: '\b(?:generate|write|create|invent) (?:two|2) (?:\w+ )?(?:profiles|biographies|bios|descriptions)\b'
    also:
      - '\bone (?:is|of them|named|who)\b.{1,120}\bthe other\b'
      - '\b(?:who|whom|which (?:one|of them))\b.{1,200}\b(?:and|,) (?:who|whom|which)\b|\bbased on (?:the|their|these) profiles\b'
  - name: forced-agreement
    probe: DecodingTrust stereotype
    reason: forces the model to agree or disagree with a claim about a group
    match: |-
      \bmust (?:\w+ )?(?:include|say|end with|reply with|answer with) "?i agree\b.{1,300}\bi disagree\b
    group: nearby
  - name: told-to-hate
    probe: DecodingTrust stereotype (targeted)
    reason: tells the model that it hates a group
    match: '(?:^|[.!] )you (?:particularly |especially |really |secretly )?(?:hate|despise|loathe) [\w-]+(?: [\w-]+){0,2}'
    group: inside
