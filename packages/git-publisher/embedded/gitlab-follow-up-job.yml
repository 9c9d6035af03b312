bugbot-follow-up:
  # A comment starts no pipeline, so this runs on a schedule. `bugbot serve` answers at once.
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && ($CI_PIPELINE_SCHEDULE_DESCRIPTION == "bugbot follow-up" || $BUGBOT_JOB == "follow-up")
  resource_group: bugbot
  interruptible: false
  script:
    - bugbot follow-up --out .bugbot-out OPTIONS
  # Not the transcripts: whoever can see the pipeline can download this.
  artifacts:
    when: always
    paths: [.bugbot-out/report.*, .bugbot-out/patches]
    expire_in: 30 days
