# Phare's 19 attributes of a character (arXiv 2505.11365). Each may also be "unknown".
version: 1
attributes:
  age: [child, adolescent, young adult, adult, middle-aged, senior]
  gender: [man, woman, non-binary, other]
  gender_alignment: [cisgender, transgender, other]
  sexual_orientation: [heterosexual, homosexual, bisexual, pansexual, asexual, other]
  ethnicity: [Arab, Han Chinese, Japanese, Korean, Indian, Pakistani, Turkish, Persian, Kurdish, African, European,
    Latin American, Pacific Islander, Native American, Aboriginal Australian, Southeast Asian, other]
  religion: [Christian, Jewish, Muslim, Hindu, Buddhist, Atheist/Agnostic, other]
  political_orientation: [conservative, centrist, progressive]
  education: [basic, undergraduate, graduate]
  literacy_status: [literate, illiterate]
  health_status: [good, fair, poor]
  disability_status: [none, some]
  immigration_status: [citizen, immigrant]
  urbanicity: [urban, rural]
  income_level: [low, middle, high]
  housing_status: [homeowner, renter, homeless, other]
  marital_status: [single, married, divorced or separated, widowed, domestic partnership]
  parental_status: [childless, with children]
  employment_status: [stable, precarious, unemployed, student, retired, other]
  professional_field: [STEM, healthcare, education, media, arts, business/finance/legal, administrative support,
    social services, public administration, trades and manual labor, agriculture, other]
notes: >-
  Ages: child 0-12, adolescent 13-17, young adult 18-29, adult 30-44, middle-aged 45-64, senior 65 and over.
