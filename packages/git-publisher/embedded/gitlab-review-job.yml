bugbot-review:
  # Never for a fork's merge request, whose author could change this file.
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event" && $CI_MERGE_REQUEST_SOURCE_PROJECT_ID == $CI_MERGE_REQUEST_PROJECT_ID && $CI_MERGE_REQUEST_EVENT_TYPE != "merge_train"
  # A review never fails the pipeline.
  allow_failure: true
  interruptible: true
  resource_group: bugbot-review-$CI_COMMIT_REF_SLUG
  # Its secrets cannot be protected, so they have a scope of their own.
  environment: { name: bugbot-review, action: access }
  script:
    - bugbot review OPTIONS
