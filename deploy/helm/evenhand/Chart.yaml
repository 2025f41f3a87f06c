apiVersion: v2
name: evenhand
description: A fairness guardrail for LLM applications, as an OpenAI-compatible reverse proxy
type: application
version: 0.1.0
appVersion: "0.1.0"
kubeVersion: ">=1.29.0-0"
