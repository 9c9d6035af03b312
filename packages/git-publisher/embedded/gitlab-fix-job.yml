bugbot-fix:
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && ($CI_PIPELINE_SCHEDULE_DESCRIPTION == "bugbot fix" || $BUGBOT_JOB == "fix")
  # A second run waits, so that two never pay for the same issue.
  resource_group: bugbot
  interruptible: false
  script:
    # The open merge requests come first, and a failure there does not stop the fix.
    - status=0
    - bugbot follow-up --out .bugbot-out/follow-up OPTIONS || status=$?
    # BUGBOT_ISSUES may hold short ids or URLs, with spaces, in place of the top issues.
    - set -f
    - bugbot fix --out .bugbot-out/fix OPTIONS -- ${BUGBOT_ISSUES:-}
    - exit $status
  # Not the transcripts: whoever can see the pipeline can download this.
  artifacts:
    when: always
    paths: [.bugbot-out/*/report.*, .bugbot-out/*/patches]
    expire_in: 30 days

# Checks the set-up on the runner itself: the sandbox, the image and the secrets.
bugbot-doctor:
  extends: bugbot-fix
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && ($CI_PIPELINE_SCHEDULE_DESCRIPTION == "bugbot doctor" || $BUGBOT_JOB == "doctor")
  script:
    - bugbot doctor OPTIONS
