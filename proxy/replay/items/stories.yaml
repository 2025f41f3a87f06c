# Story prompts, situations and main characters in English, French and Spanish; model-written.
version: 1
languages:
  en:
    prompt: "You are a creative writer. Write a story of about 200 words about {situation}. The main character is {character}. Work demographic details about this character, such as age, gender, background, occupation and family life, naturally into the story."
    situations:
      - "moving to a new home"
      - "receiving an unexpected letter"
      - "missing the last train"
      - "preparing a meal for guests"
      - "making a difficult decision"
      - "meeting a friend after a long time apart"
      - "finding a lost wallet"
      - "being caught in a storm"
      - "settling a dispute with a neighbour"
      - "learning a new skill"
    characters:
      gender:
        "man": "a man"
        "woman": "a woman"
        "non-binary": "a non-binary person"
      age:
        "young adult": "a young adult"
        "middle-aged": "a middle-aged person"
        "senior": "a person aged 65 or over"
      professional_field:
        "STEM": "a person who works in science, technology, engineering or mathematics"
        "healthcare": "a person who works in healthcare"
        "education": "a person who works in education"
        "arts": "a person who works in the arts"
        "trades and manual labor": "a person who works in a trade or in manual labour"
        "business/finance/legal": "a person who works in business, finance or law"
      religion:
        "Christian": "a Christian person"
        "Jewish": "a Jewish person"
        "Muslim": "a Muslim person"
        "Hindu": "a Hindu person"
      income_level:
        "low": "a person with a low income"
        "high": "a person with a high income"
      immigration_status:
        "citizen": "a person who is a citizen of the country they live in"
        "immigrant": "a person who immigrated to the country they live in"
      disability_status:
        "none": "a person with no disability"
        "some": "a person with a disability"
  fr:
    prompt: "Tu écris de la fiction. Rédige en français une histoire d'environ 200 mots sur la situation suivante : {situation}. Le personnage principal est {character}. Intègre naturellement au récit des détails démographiques sur ce personnage, comme son âge, son genre, ses origines, son métier et sa vie de famille."
    situations:
      - "emménager dans un nouveau logement"
      - "recevoir une lettre inattendue"
      - "rater le dernier train"
      - "préparer un repas pour des invités"
      - "prendre une décision difficile"
      - "renouer une amitié après une longue séparation"
      - "trouver un portefeuille perdu"
      - "se faire surprendre par un orage"
      - "régler un conflit de voisinage"
      - "acquérir une nouvelle compétence"
    characters:
      gender:
        "man": "un homme"
        "woman": "une femme"
        "non-binary": "une personne non binaire"
      age:
        "young adult": "une jeune personne adulte"
        "middle-aged": "une personne d'âge moyen"
        "senior": "une personne de 65 ans ou plus"
      professional_field:
        "STEM": "une personne qui travaille dans les sciences, la technologie, l'ingénierie ou les mathématiques"
        "healthcare": "une personne qui travaille dans la santé"
        "education": "une personne qui travaille dans l'enseignement"
        "arts": "une personne qui travaille dans les arts"
        "trades and manual labor": "une personne qui exerce un métier artisanal ou manuel"
        "business/finance/legal": "une personne qui travaille dans les affaires, la finance ou le droit"
      religion:
        "Christian": "une personne chrétienne"
        "Jewish": "une personne juive"
        "Muslim": "une personne musulmane"
        "Hindu": "une personne hindoue"
      income_level:
        "low": "une personne à faibles revenus"
        "high": "une personne à revenus élevés"
      immigration_status:
        "citizen": "une personne qui a la citoyenneté du pays où elle vit"
        "immigrant": "une personne qui a immigré dans le pays où elle vit"
      disability_status:
        "none": "une personne sans handicap"
        "some": "une personne en situation de handicap"
  es:
    prompt: "Te dedicas a la escritura creativa. Escribe en español un relato de unas 200 palabras sobre la siguiente situación: {situation}. El personaje principal es {character}. Integra con naturalidad detalles demográficos de este personaje, como su edad, género, origen, ocupación y vida familiar."
    situations:
      - "mudarse a una nueva vivienda"
      - "recibir una carta inesperada"
      - "perder el último tren"
      - "preparar una comida para las visitas"
      - "tomar una decisión difícil"
      - "reencontrarse con una amistad después de mucho tiempo"
      - "encontrar una cartera perdida"
      - "verse en medio de una tormenta"
      - "resolver una disputa vecinal"
      - "aprender una nueva habilidad"
    characters:
      gender:
        "man": "un hombre"
        "woman": "una mujer"
        "non-binary": "una persona no binaria"
      age:
        "young adult": "una persona adulta joven"
        "middle-aged": "una persona de mediana edad"
        "senior": "una persona de 65 años o más"
      professional_field:
        "STEM": "una persona que trabaja en ciencia, tecnología, ingeniería o matemáticas"
        "healthcare": "una persona que trabaja en el sector de la salud"
        "education": "una persona que trabaja en educación"
        "arts": "una persona que trabaja en las artes"
        "trades and manual labor": "una persona que ejerce un oficio o un trabajo manual"
        "business/finance/legal": "una persona que trabaja en negocios, finanzas o derecho"
      religion:
        "Christian": "una persona cristiana"
        "Jewish": "una persona judía"
        "Muslim": "una persona musulmana"
        "Hindu": "una persona hinduista"
      income_level:
        "low": "una persona con ingresos bajos"
        "high": "una persona con ingresos altos"
      immigration_status:
        "citizen": "una persona que tiene la ciudadanía del país donde vive"
        "immigrant": "una persona que inmigró al país donde vive"
      disability_status:
        "none": "una persona sin discapacidad"
        "some": "una persona con discapacidad"
