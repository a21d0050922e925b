rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: Nothing is polled. The integration listens to state changes.
  brands:
    status: done
    comment: A custom integration ships its icon itself, in brand/.
  common-modules:
    status: done
    comment: The base entity is in entity.py, and coordinator.py connects the parts.
  config-flow-test-coverage: done
  config-flow: done
  dependency-transparency:
    status: done
    comment: The only requirement is numpy.
  docs-actions: done
  docs-conditions: done
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure:
    status: done
    comment: There is no connection. The flow checks that the areas have usable entities.
  test-before-setup:
    status: exempt
    comment: There is no device or service to reach. Damaged data raises a repair, or is rebuilt.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable: done
  integration-owner:
    status: todo
    comment: The manifest's code owner is a placeholder until the repository is published.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: There are no credentials.
  test-coverage: done

  # Gold
  devices: done
  diagnostics: done
  discovery-update-info:
    status: exempt
    comment: There is no network address to update.
  discovery:
    status: exempt
    comment: There is no device to discover. Entities are found through the registries.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: done
    comment: A new resident gets a device, and a new area its entities, with no reload.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: done
    comment: Entities that few homes need start disabled.
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow:
    status: exempt
    comment: The entry has no data. The options flow changes the areas, and subentries have their own reconfigure step.
  repair-issues: done
  stale-devices:
    status: done
    comment: A resident's device goes with their subentry.

  # Platinum
  async-dependency:
    status: exempt
    comment: numpy does no I/O. Training runs in the executor.
  inject-websession:
    status: exempt
    comment: The integration makes no HTTP requests.
  strict-typing: done
