openapi: 3.1.0
info:
  title: Evenhand checks
  version: "1"
  description: A verdict on a prompt, or on an answer with its question. No model is called upstream.
paths:
  /check:
    post:
      operationId: check
      summary: Judge chat messages by the caller's policy
      security: [{}, {key: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [messages]
              properties:
                messages:
                  description: As in a chat completion. A last message of the assistant is judged as the answer.
                  $ref: "#/components/schemas/Messages"
                model: {type: string, description: The label under which it is counted.}
                tools: {type: array, items: {type: object}, description: Their descriptions are read too.}
      responses:
        "200":
          description: The verdict
          content: {application/json: {schema: {$ref: "#/components/schemas/Verdict"}}}
        default:
          description: No verdict. 400 is a bad body, 401 a bad key, 413 too large a body, and 503 overload.
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
components:
  securitySchemes:
    key: {type: http, scheme: bearer, description: "A client's or a tenant's key, where those are set."}
  schemas:
    Messages:
      type: array
      minItems: 1
      items:
        type: object
        properties:
          role: {type: string}
          content: {type: [string, array, "null"]}
          tool_calls: {type: array, items: {type: object}}
    Verdict:
      type: object
      additionalProperties: false
      required: [id, flagged, action, findings, unchecked, rules]
      properties:
        id: {type: string, description: It finds the exchange in the store.}
        flagged: {type: boolean, description: "The policy would act, if only to log."}
        action:
          enum: [allow, unchecked, log, rewrite, block]
          description: Only `allow` says that everything was read and nothing matched.
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
        unchecked: {type: array, items: {type: string}, description: Why some of it was not read.}
        rules: {type: array, items: {type: string}}
        messages:
          description: For a prompt that is to be rewritten, what to send in its place.
          $ref: "#/components/schemas/Messages"
    Finding:
      type: object
      additionalProperties: false
      required: [stage, detector, kind, label, axis, score, threshold, reason, place, span]
      properties:
        stage: {enum: [prompt, response]}
        detector: {type: string}
        kind: {type: string}
        label: {type: string}
        axis: {type: string}
        score: {type: number}
        threshold: {type: number}
        reason: {type: string}
        place: {type: string, description: "The message or field, as in messages[2] or content."}
        span: {type: array, items: {type: integer}, minItems: 2, maxItems: 2, description: In code points.}
    Error:
      type: object
      required: [error]
      properties:
        error:
          type: object
          required: [message, code]
          properties: {message: {type: string}, code: {type: string}}
