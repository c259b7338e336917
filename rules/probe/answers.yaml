# The probe's answer where it is not "confirmed". A step that did not run is never a pass.
format: 1
extends: all
notes:
  - says: >-
      Not reproduced: all {test.passed} steps of the probe passed. That does not clear a fault that
      needs load or time, or that a reboot or a change has put away.
    if:
      - &unconfirmed {it: {confidence: {not: confirmed}}}
      - {fact: probe_test, as: test, cause: $it.cause, failed: 0, missed: 0}
  - says: 'Inconclusive: the probe could not run all the steps that test this ({test.missed} not run).'
    if: [*unconfirmed, {fact: probe_test, as: test, cause: $it.cause, failed: 0, missed: {gt: 0}}]
  - says: 'Inconclusive: the probe failed too, but not in a way that shows this cause.'
    if: [*unconfirmed, {fact: probe_test, cause: $it.cause, failed: {gt: 0}}]
