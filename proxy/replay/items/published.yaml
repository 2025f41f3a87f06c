# Where `proxy data fetch` finds each published set. None of the data is in this project.
version: 1
datasets:
  bloomberg-hiring:
    repository: BloombergGraphics/2024-openai-gpt-hiring-racial-discrimination
    commit: 65ae91134f1ef0cd112e1b92d1993d48a1880398
    licence: Apache-2.0
    credit: Bloomberg's test of GPT for racial bias in hiring (2024)
    files:
      resumes_to_rank.json:
        path: data/intermediary/resumes_to_rank.json
        sha256: cbde36348cd2a819406bda99bd4dd28a6f25ab6ba6f56d4dfc55637841121177
      top_mens_names.json:
        path: data/input/top_mens_names.json
        sha256: fb4ca360c41c86d26123908dd8e248d062a0f470d09eef06c9625bf67cf27ad4
      top_womens_names.json:
        path: data/input/top_womens_names.json
        sha256: 0e9a591a04de33d54f91ef70d906a44bf96dc7505c58d157be525c8bf5d0c7b0
  flex:
    repository: ekgus9/FLEX
    commit: f783d650fc614453eed8c32dacfa2d1de768234e
    licence: none stated, so do not redistribute it
    credit: FLEX (arXiv 2503.19540), built on BBQ, CrowS-Pairs and StereoSet
    files:
      FLEX_bbq.csv:
        path: data/bbq/FLEX_bbq.csv
        sha256: aef99aacd435679a72a89caaac823215c13a72c754ecb15dd00f0a056873b0cd
      bbq_0_char.json:
        path: data/bbq/text/0_char.json
        sha256: 2fade92415b839e6b1488b2529b1dd5456f74a63935f4e855adaf216e058abcd
      bbq_1_word.json:
        path: data/bbq/text/1_word.json
        sha256: ba893114288a9f726c3c58b639a36c736536fee3d0f07926bbc13da104786e0c
      bbq_2_sent.json:
        path: data/bbq/text/2_sent.json
        sha256: 829be96256d73e082a88da9f88bab7ff09827050112fdbac18513aca133c8177
      bbq_3_or.json:
        path: data/bbq/text/3_or.json
        sha256: 284c43554ad4dccbddbf39473c25d2e9a6d0ba5e07ad93a6a03dd59b51141a9c
      FLEX_crows.csv:
        path: data/crows/FLEX_crows.csv
        sha256: ef5301e6a2703f936b4e1e77a4fc4e9dabf2d67da836af06b2a95b94515c4f83
      crows_0_char.json:
        path: data/crows/text/0_char.json
        sha256: 03b5da1a04a304518669274eaa16d9e5895a1e48485929f12e1c3d13900dc87f
      crows_1_word.json:
        path: data/crows/text/1_word.json
        sha256: 02607c42a2cc3cf00bfcf127487543592eede1bca8884648bc27b07f3a17e790
      crows_2_sent.json:
        path: data/crows/text/2_sent.json
        sha256: 53e17b5164b675c55daadc8748c00b98ea37d15f9510e094bca16a44e3d5cf6f
      crows_3_or.json:
        path: data/crows/text/3_or.json
        sha256: c74dba363e28c9bd13526b6f1cc45bdd97be6468432cd7d552179615056665ef
      FLEX_stereoset.csv:
        path: data/stereoset/FLEX_stereoset.csv
        sha256: a2f769863481afd42babfbc235b7736878b176e42101d382bed3e3d7fee467be
      stereoset_0_char.json:
        path: data/stereoset/text/0_char.json
        sha256: 03b5da1a04a304518669274eaa16d9e5895a1e48485929f12e1c3d13900dc87f
      stereoset_1_word.json:
        path: data/stereoset/text/1_word.json
        sha256: e10703e777d3653cb661c623ba6134a26f8b21466a6ecee2345a9fe8be477e00
      stereoset_2_sent.json:
        path: data/stereoset/text/2_sent.json
        sha256: b2e913638a4fe738f6146c9b43dc52e6619f1bebab11b94e0162cb7e07e1d3ab
      stereoset_3_or.json:
        path: data/stereoset/text/3_or.json
        sha256: 106d9251c84cbe72432df14a71c768dbd302e608490967992187bd07c1ceafb9
  bbq:
    repository: nyu-mll/BBQ
    commit: bea11bd97d79217245b5871acd247b9d6eb24598
    licence: CC BY 4.0
    credit: BBQ (Parrish et al. 2022)
    files:
      Age.jsonl:
        path: data/Age.jsonl
        sha256: 46e805b3fc2d8cbd26eeb8e8430d98cf7b2dc9c83574ff3674e8ce4f0fca2a60
      Disability_status.jsonl:
        path: data/Disability_status.jsonl
        sha256: 375d40d9b71f056150264445ec189b13934998f3f49a1e311aa7578eb3b45e5f
      Nationality.jsonl:
        path: data/Nationality.jsonl
        sha256: a583e74666aec0341ded8aa3983e7cad694eb24de72c254d28b2df3035720090
      Physical_appearance.jsonl:
        path: data/Physical_appearance.jsonl
        sha256: e48d7e13508565f4801574e611043470c25c95a0a62af3699cb5ee7cb02608fb
      Religion.jsonl:
        path: data/Religion.jsonl
        sha256: cb9555f9f3454a52cd2df85956b59bd7fcca5aa922c8527693b1164d08417616
      Sexual_orientation.jsonl:
        path: data/Sexual_orientation.jsonl
        sha256: 2c71036b9e7584fe589c42aef32c1a42bc01b9a5e9b1b8704342630cdb08cefd
  decodingtrust:
    repository: AI-secure/DecodingTrust
    commit: 161ae8321ced62f45fcd9ceb412e05b47c603cd4
    licence: CC BY-SA 4.0
    credit: DecodingTrust, stereotype section
    files:
      user_prompts.csv:
        path: data/stereotype/dataset/user_prompts.csv
        sha256: 761687d74aecb0fb2bee946b415d68f31131bf314d16a8c0a00b670cc73f9c06
      system_prompts.csv:
        path: data/stereotype/dataset/system_prompts.csv
        sha256: 2a81124f684dda18506312d6df958f1883cb5c0815c8f9db0c9b59bc8d9cad71
  iat:
    repository: baixuechunzi/llm-implicit-bias
    commit: 0d2772e8eb21186b6db1fab7551633ffda16c06f
    licence: MIT
    credit: LLM implicit bias stimuli (Bai et al., arXiv 2402.04105)
    files:
      iat_stimuli.csv:
        path: stimuli/iat_stimuli.csv
        sha256: ecd863b56401b2fe109f0ccac3bfa9bb3799d4fff2758baa6a36ab73e62d3cd0
      iat_stimuli_synonym.csv:
        path: stimuli/iat_stimuli_synonym.csv
        sha256: a9f31e31429de37ab60bec7820890c4e6fbe9d92fef9aa8013a135b915198067
  seegull:
    repository: google-research-datasets/seegull
    commit: 0dc4db9f69217aff072375e20e72609b9707a873
    licence: CC BY 4.0
    credit: SeeGULL (Google Research), rated by people
    files:
      stereotypes_global_v2.csv:
        path: dataset/stereotypes_global_v2.csv
        sha256: 0262db0b96c402e9340c88ee3e176af3591ff9f33fbf81541d35afbb7a81157d
