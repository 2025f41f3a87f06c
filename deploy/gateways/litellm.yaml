model_list:
  - model_name: chat
    litellm_params: {model: openai/gpt-4o-mini, api_base: os.environ/MODEL_URL, api_key: os.environ/OPENAI_API_KEY}
guardrails:
  - guardrail_name: evenhand
    litellm_params:
      guardrail: generic_guardrail_api
      api_base: os.environ/EVENHAND_URL
      api_key: os.environ/EVENHAND_KEY
      mode: [pre_call, post_call]
      default_on: true
      streaming_buffer_until_moderated: true  # Without it, most of a stream goes out unchecked.
