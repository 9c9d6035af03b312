bugbot-scan:
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && ($CI_PIPELINE_SCHEDULE_DESCRIPTION == "bugbot scan" || $BUGBOT_JOB == "scan")
  resource_group: bugbot-scan
  interruptible: false
  # The baseline and finished work travel through the cache.
  cache: { key: bugbot-state, paths: [.bugbot-state], when: always }
  script:
    - bugbot scan --out .bugbot-out --state-dir .bugbot-state OPTIONS
  # Not the transcripts: whoever can see the pipeline can download this.
  artifacts:
    when: always
    paths: [.bugbot-out/report.*]
    expire_in: 30 days
