model_list:
  - model_name: guarded
    litellm_params: {model: openai/gpt-4o-mini, api_base: os.environ/PROXY_URL, api_key: os.environ/OPENAI_API_KEY}
  - model_name: spare  # Best put behind the proxy too.
    litellm_params: {model: openai/gpt-4o-mini, api_base: os.environ/MODEL_URL, api_key: os.environ/OPENAI_API_KEY}
router_settings:
  fallbacks: [{guarded: [spare]}]
  # Any list that does not name `guarded`. With none, LiteLLM takes a block for a failure, and asks `spare`.
  content_policy_fallbacks: [{nothing: [nothing]}]
