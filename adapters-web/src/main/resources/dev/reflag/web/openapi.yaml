openapi: 3.1.0
info:
  title: Reflag
  version: set when served
  description: >-
    An SBOM inventory that malware advisories re-flag. Every write answers with a change, which is done when all its
    consequences are searchable. What lies outside a token's group is answered like what does not exist.
    The routes under /dependency-track are also served without that prefix.
security: [{bearer: []}]

paths:
  /api/v1/sboms:
    post:
      operationId: uploadSbom
      tags: [inventory]
      summary: Replace what a project's ref and source depend on
      description: Needs the write role, or read for a dry run. Missing groups and the project are created. The result is an `Uploaded`.
      parameters:
        - $ref: '#/components/parameters/theProject'
        - $ref: '#/components/parameters/theRef'
        - {name: source, in: query, schema: {type: string}, description: 'By default one is chosen so that only an earlier SBOM of the same thing is replaced.'}
        - {name: commit, in: query, schema: {type: string}, description: 'Recorded in the history. An upload at a commit that the source has left goes to the history alone.'}
        - {name: time, in: query, schema: {type: string, format: date-time}, description: "The commit's. An upload at an older commit goes to the history alone."}
        - {name: replace, in: query, schema: {type: boolean, default: false}, description: 'The branch was reset to this commit.'}
        - {name: filename, in: query, schema: {type: string}, description: "The file's path. It settles a lock file's format and is its default source. It tells apart SBOMs that have no root component, and finds a source that is named by that path."}
        - {name: dry_run, in: query, schema: {type: boolean, default: false}, description: 'Give the verdict, and store nothing.'}
        - $ref: '#/components/parameters/wait'
      requestBody: {$ref: '#/components/requestBodies/File'}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: exportSbom
      tags: [inventory]
      summary: Export a project's ref as CycloneDX
      parameters:
        - $ref: '#/components/parameters/theProject'
        - $ref: '#/components/parameters/theRef'
        - $ref: '#/components/parameters/source'
      responses:
        '200':
          description: CycloneDX 1.6.
          content:
            application/vnd.cyclonedx+json: {schema: {type: object}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/scans:
    get:
      operationId: knownHistory
      tags: [inventory]
      summary: Say how far a project's repository has been read
      description: For `reflag scan`, and may change with it. Needs the write role. The project need not exist.
      parameters:
        - $ref: '#/components/parameters/theProject'
      responses:
        '200':
          description: Its default ref, its branches and its sources.
          content:
            application/json: {schema: {type: object}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: storeHistory
      tags: [inventory]
      summary: Store a batch of what a scan has read
      description: For `reflag scan`, and may change with it. Needs the write role. The result is a `Scanned`.
      parameters:
        - $ref: '#/components/parameters/theProject'
        - $ref: '#/components/parameters/wait'
      requestBody: {$ref: '#/components/requestBodies/File'}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/refs:
    get:
      operationId: listRefs
      tags: [inventory]
      summary: List a project's refs and sources
      parameters:
        - $ref: '#/components/parameters/theProject'
      responses:
        '200':
          description: The latest SBOM of each.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Refs'}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: deleteRef
      tags: [inventory]
      summary: Delete a ref, or one source of it, and keep its history
      description: Needs the write role. The result is a `RefDeleted`.
      parameters:
        - $ref: '#/components/parameters/theProject'
        - {name: ref, in: query, required: true, schema: {type: string}, description: 'A branch or tag.'}
        - $ref: '#/components/parameters/source'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/dependencies:
    get:
      operationId: searchDependencies
      tags: [search]
      summary: Search dependencies
      parameters:
        - $ref: '#/components/parameters/group'
        - $ref: '#/components/parameters/project'
        - $ref: '#/components/parameters/ref'
        - $ref: '#/components/parameters/source'
        - $ref: '#/components/parameters/ecosystem'
        - $ref: '#/components/parameters/name'
        - $ref: '#/components/parameters/q'
        - $ref: '#/components/parameters/version'
        - $ref: '#/components/parameters/license'
        - $ref: '#/components/parameters/malware'
        - $ref: '#/components/parameters/advisory'
        - $ref: '#/components/parameters/archived'
        - $ref: '#/components/parameters/sort'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - $ref: '#/components/parameters/format'
      responses:
        '200':
          description: A page, or an export of every row.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Dependencies'}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {type: string}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/packages:
    get:
      operationId: searchPackages
      tags: [search]
      summary: Search dependencies, one row a package version
      parameters:
        - $ref: '#/components/parameters/group'
        - $ref: '#/components/parameters/project'
        - $ref: '#/components/parameters/ref'
        - $ref: '#/components/parameters/source'
        - $ref: '#/components/parameters/ecosystem'
        - $ref: '#/components/parameters/name'
        - $ref: '#/components/parameters/q'
        - $ref: '#/components/parameters/version'
        - $ref: '#/components/parameters/license'
        - $ref: '#/components/parameters/malware'
        - $ref: '#/components/parameters/advisory'
        - $ref: '#/components/parameters/archived'
        - $ref: '#/components/parameters/sort'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - $ref: '#/components/parameters/format'
      responses:
        '200':
          description: A page, or an export of every row.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Packages'}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {type: string}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/exposures:
    get:
      operationId: listExposures
      tags: [search]
      summary: List where advisories meet dependencies, now and in the past
      parameters:
        - $ref: '#/components/parameters/group'
        - $ref: '#/components/parameters/project'
        - $ref: '#/components/parameters/ref'
        - $ref: '#/components/parameters/advisory'
        - {name: state, in: query, schema: {enum: [current, past, all], default: all}, description: 'Whether the dependency is still there.'}
        - {name: excepted, in: query, schema: {type: boolean, default: false}, description: 'Include what exceptions excuse.'}
        - {name: from, in: query, schema: {type: string}, description: 'A time, or the start of a date in UTC. Keeps what was held then or later.'}
        - {name: to, in: query, schema: {type: string}, description: 'A time, or the end of a date in UTC. Keeps what was held then or earlier.'}
        - {name: default_ref, in: query, schema: {type: boolean}, description: "Only on, or only off, each project's default ref."}
        - {name: archived, in: query, schema: {type: boolean}, description: 'Only in archived projects, or only in the others.'}
        - {name: dev, in: query, schema: {type: boolean}, description: 'Only what development alone needs, or only the rest.'}
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - $ref: '#/components/parameters/format'
      responses:
        '200':
          description: A page, or an export of every row.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Exposures'}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {type: string}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/verdict:
    get:
      operationId: getVerdict
      tags: [search]
      summary: Say whether a project's ref is exposed
      parameters:
        - $ref: '#/components/parameters/theProject'
        - $ref: '#/components/parameters/theRef'
      responses:
        '200':
          description: Right at commit.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Verdict'}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/advisories:
    post:
      operationId: importAdvisories
      tags: [advisories]
      summary: Import one record, an array, NDJSON or an archive
      description: Needs an instance-wide admin. A large import commits batch by batch, each a change; the answer is the last, and is done when all are. The result is an `Imported`.
      parameters:
        - {name: all_malware, in: query, schema: {type: boolean, default: false}, description: 'Take records that are not recognised as malware too.'}
        - $ref: '#/components/parameters/wait'
      requestBody: {$ref: '#/components/requestBodies/File'}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: listAdvisories
      tags: [advisories]
      summary: List advisories, the last received first
      parameters:
        - {name: q, in: query, schema: {type: string}, description: 'Part of an id or alias.'}
        - $ref: '#/components/parameters/offset'
        - $ref: '#/components/parameters/limit'
      responses:
        '200':
          description: A page.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Advisories'}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/advisories/{id}:
    get:
      operationId: getAdvisory
      tags: [advisories]
      summary: Read an advisory and its timeline
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, description: 'An id or alias, in any letter case.'}
      responses:
        '200':
          description: Its latest revision.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Advisory'}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/advisories/{id}/mark:
    post:
      operationId: markAdvisory
      tags: [advisories]
      summary: Count an advisory as malware
      description: Needs an instance-wide admin. A record that was left out is taken by the next import, and fetched by the feed. The result is an `Imported`, which counts the stored advisories concerned.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, description: 'An id or alias, in any letter case.'}
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/advisories/{id}/unmark:
    post:
      operationId: unmarkAdvisory
      tags: [advisories]
      summary: Stop counting an advisory as malware
      description: Needs an instance-wide admin. It then counts as withdrawn, in later revisions too. The result is an `Imported`, which counts the stored advisories concerned.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, description: 'An id or alias, in any letter case.'}
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/advisory-marks:
    get:
      operationId: listAdvisoryMarks
      tags: [advisories]
      summary: List what was marked or unmarked, the latest first
      responses:
        '200':
          description: All marks.
          content:
            application/json: {schema: {$ref: '#/components/schemas/AdvisoryMarks'}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/indicator-lists:
    post:
      operationId: postList
      tags: [advisories]
      summary: Store or try a vendor's list
      description: Storing needs an instance-wide admin; any token can do a dry run. The result is a `Listed`.
      parameters:
        - {name: name, in: query, schema: {type: string}, description: 'The list is known as `LIST-<name>`. Required unless this is a dry run.'}
        - {name: ecosystem, in: query, schema: {type: string}, description: 'For the rows that name none. Default: npm.'}
        - {name: dry_run, in: query, schema: {type: boolean, default: false}, description: 'Report the matches and store nothing.'}
        - $ref: '#/components/parameters/wait'
      requestBody: {$ref: '#/components/requestBodies/File'}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: withdrawList
      tags: [advisories]
      summary: Withdraw a vendor's list
      description: Needs an instance-wide admin. The result is an `Imported`.
      parameters:
        - {name: name, in: query, required: true, schema: {type: string}, description: 'As it was posted.'}
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/exceptions:
    get:
      operationId: listExceptions
      tags: [advisories]
      summary: List exceptions
      responses:
        '200':
          description: Newest first.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Exceptions'}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: makeException
      tags: [advisories]
      summary: Excuse a match in a group or project, for a time
      description: Needs the admin role. The result is a `Saved`.
      parameters:
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ExceptionRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/exceptions/{id}:
    delete:
      operationId: revokeException
      tags: [advisories]
      summary: End an exception
      description: Needs the admin role. The result is a `Saved`.
      parameters:
        - $ref: '#/components/parameters/id'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/groups:
    get:
      operationId: listGroups
      tags: [tree]
      summary: List groups
      parameters:
        - $ref: '#/components/parameters/group'
      responses:
        '200':
          description: By path.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Groups'}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: createGroup
      tags: [tree]
      summary: Create a group, and the groups above it
      description: Needs the write role. The result is a `Placed`.
      parameters:
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CreateRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: deleteGroup
      tags: [tree]
      summary: Delete a group, and keep its exposures as past ones
      description: Needs the admin role. The result is a `Placed`.
      parameters:
        - {name: group, in: query, required: true, schema: {type: string}, description: 'A path such as `acme/shop`.'}
        - {name: purge, in: query, schema: {type: boolean, default: false}, description: 'Erase the history too, also after an earlier deletion.'}
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/projects:
    get:
      operationId: listProjects
      tags: [tree]
      summary: List projects
      parameters:
        - $ref: '#/components/parameters/group'
      responses:
        '200':
          description: By path.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Projects'}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: createProject
      tags: [tree]
      summary: Create a project, and the groups above it
      description: Needs the write role. The result is a `Placed`.
      parameters:
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CreateRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: deleteProject
      tags: [tree]
      summary: Delete a project, and keep its exposures as past ones
      description: Needs the admin role. The result is a `Placed`.
      parameters:
        - $ref: '#/components/parameters/theProject'
        - {name: purge, in: query, schema: {type: boolean, default: false}, description: 'Erase the history too, also after an earlier deletion.'}
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/transfers:
    post:
      operationId: transfer
      tags: [tree]
      summary: Move a project or group
      description: Needs the admin role at both ends. A cycle, a taken path or too deep a tree is a 409. The result is a `Placed`.
      parameters:
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/TransferRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/renames:
    post:
      operationId: rename
      tags: [tree]
      summary: Rename a project or group
      description: Needs the admin role. The result is a `Placed`.
      parameters:
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RenameRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/archives:
    post:
      operationId: archive
      tags: [tree]
      summary: Archive or unarchive a project or group
      description: Needs the admin role. The result is a `Placed`.
      parameters:
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ArchiveRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/incidents:
    get:
      operationId: listIncidents
      tags: [incidents]
      summary: List the advisories and lists that have reached a project
      parameters:
        - $ref: '#/components/parameters/group'
        - $ref: '#/components/parameters/project'
        - $ref: '#/components/parameters/advisory'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - $ref: '#/components/parameters/format'
      responses:
        '200':
          description: The most pressing first.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Incidents'}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {type: string}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/incidents/report:
    get:
      operationId: incidentReport
      tags: [incidents]
      summary: Export an incident's report
      parameters:
        - {name: advisory, in: query, required: true, schema: {type: string}, description: 'Any id or alias of the incident.'}
        - $ref: '#/components/parameters/group'
        - {name: format, in: query, schema: {enum: [csv, ndjson], default: csv}, description: 'One line for each record.'}
      responses:
        '200':
          description: The incident, its events, responses, doubts and exposures.
          content:
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {type: string}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/responses:
    post:
      operationId: respond
      tags: [incidents]
      summary: Record a response for one project or many
      description: Needs the write role. The result is a `Responded`.
      parameters:
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ResponseRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: listResponses
      tags: [incidents]
      summary: List the projects of incidents, with their responses
      parameters:
        - $ref: '#/components/parameters/advisory'
        - $ref: '#/components/parameters/group'
        - $ref: '#/components/parameters/project'
        - {name: state, in: query, schema: {$ref: '#/components/schemas/ResponseState'}, description: 'Default: all.'}
        - {name: assignee, in: query, schema: {type: string}, description: 'In any letter case.'}
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - $ref: '#/components/parameters/format'
      responses:
        '200':
          description: By incident, then by path.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Responses'}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {type: string}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/owners:
    post:
      operationId: setOwner
      tags: [incidents]
      summary: Set the contact of a group or project
      description: Needs the admin role. The result is a `Saved`.
      parameters:
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/OwnerRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: listOwners
      tags: [incidents]
      summary: List the contacts
      responses:
        '200':
          description: By path.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Owners'}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: removeOwner
      tags: [incidents]
      summary: Remove the contact of a group or project
      description: Needs the admin role. The result is a `Saved`.
      parameters:
        - $ref: '#/components/parameters/group'
        - $ref: '#/components/parameters/project'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/roles:
    post:
      operationId: grantRole
      tags: [access]
      summary: Give a role to a group of the identity provider
      description: Needs the admin role. The result is a `Saved`.
      parameters:
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RoleRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: listRoles
      tags: [access]
      summary: List the roles of the provider's groups
      description: Needs the admin role.
      responses:
        '200':
          description: Oldest first.
          content:
            application/json: {schema: {$ref: '#/components/schemas/RoleMappings'}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/roles/{id}:
    delete:
      operationId: revokeRole
      tags: [access]
      summary: Take a role away
      description: Needs the admin role. The result is a `Saved`.
      parameters:
        - $ref: '#/components/parameters/id'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/audit:
    get:
      operationId: listAudit
      tags: [access]
      summary: Read the audit trail
      description: Needs the admin role.
      parameters:
        - $ref: '#/components/parameters/group'
        - $ref: '#/components/parameters/project'
        - {name: from, in: query, schema: {type: string}, description: 'A time, or the start of a date in UTC.'}
        - {name: to, in: query, schema: {type: string}, description: 'A time, or the end of a date in UTC.'}
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/cursor'
        - $ref: '#/components/parameters/format'
      responses:
        '200':
          description: Newest first.
          content:
            application/json: {schema: {$ref: '#/components/schemas/AuditEntries'}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {type: string}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/tokens:
    post:
      operationId: issueToken
      tags: [tokens]
      summary: Issue a token
      description: Needs the admin role. The result is an `IssuedToken` in this reply, and a `Saved` ever after.
      parameters:
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/TokenRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: listTokens
      tags: [tokens]
      summary: List tokens, without their secrets
      description: Needs the admin role.
      responses:
        '200':
          description: Oldest first.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Tokens'}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/tokens/{id}:
    delete:
      operationId: revokeToken
      tags: [tokens]
      summary: Revoke a token
      description: Needs the admin role. The result is a `Saved`.
      parameters:
        - $ref: '#/components/parameters/id'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/webhooks:
    post:
      operationId: makeWebhook
      tags: [webhooks]
      summary: Subscribe to the exposures of a project, a group or the instance
      description: Needs the admin role. The result is a `MadeWebhook` in this reply, and a `Saved` ever after.
      parameters:
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/WebhookRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: listWebhooks
      tags: [webhooks]
      summary: List webhooks, without their secrets
      description: Needs the admin role.
      responses:
        '200':
          description: Oldest first.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Webhooks'}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/webhooks/{id}:
    delete:
      operationId: removeWebhook
      tags: [webhooks]
      summary: Remove a webhook, with its messages
      description: Needs the admin role. The result is a `Saved`.
      parameters:
        - $ref: '#/components/parameters/id'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/webhooks/{id}/deliveries:
    get:
      operationId: listDeliveries
      tags: [webhooks]
      summary: List what a webhook has been sent, or is owed
      description: Needs the admin role.
      parameters:
        - $ref: '#/components/parameters/id'
        - {name: advisory, in: query, schema: {type: string}, description: 'Only the messages about this advisory or its aliases.'}
        - $ref: '#/components/parameters/offset'
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 100}, description: 'Rows a page.'}
      responses:
        '200':
          description: Newest first.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Deliveries'}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/webhooks/{id}/ping:
    post:
      operationId: pingWebhook
      tags: [webhooks]
      summary: Send a test message, once
      description: Needs the admin role. The result is a `Saved` with the id of the delivery, which shows how it went.
      parameters:
        - $ref: '#/components/parameters/id'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/webhooks/{id}/rotate:
    post:
      operationId: rotateWebhook
      tags: [webhooks]
      summary: Give it a new secret
      description: Needs the admin role. The result has the secret, which is not shown again.
      parameters:
        - $ref: '#/components/parameters/id'
        - {name: at_once, in: query, schema: {type: boolean, default: false}, description: 'Otherwise the old secret signs too for a day.'}
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/webhooks/{id}/replay:
    post:
      operationId: replayWebhook
      tags: [webhooks]
      summary: Retry its parked messages
      description: Needs the admin role. The result is a `Replayed`.
      parameters:
        - $ref: '#/components/parameters/id'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/forges:
    post:
      operationId: addForge
      tags: [forges]
      summary: Connect a forge
      description: Needs an instance admin. The change is its first sync, and the result a `Saved` with the forge's id.
      parameters:
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ForgeRequest'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: listForges
      tags: [forges]
      summary: List the forges, without their secrets
      description: Needs an instance admin.
      responses:
        '200':
          description: Oldest first.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Forges'}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/forges/{id}:
    delete:
      operationId: removeForge
      tags: [forges]
      summary: Stop following a forge
      description: Needs an instance admin. Its projects stay.
      parameters:
        - $ref: '#/components/parameters/id'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/forges/{id}/sync:
    post:
      operationId: syncForge
      tags: [forges]
      summary: List a forge and look at all its repositories now
      description: Needs an instance admin. Done when each is read or named as unreadable, and searchable.
      parameters:
        - $ref: '#/components/parameters/id'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/forges/{id}/secrets:
    post:
      operationId: setForgeSecrets
      tags: [forges]
      summary: Replace a forge's token, or the secret of its hooks
      description: Needs an instance admin.
      parameters:
        - $ref: '#/components/parameters/id'
        - $ref: '#/components/parameters/wait'
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ForgeSecrets'}}}
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/forges/{id}/repositories:
    get:
      operationId: listForgeRepositories
      tags: [forges]
      summary: List how far each of a forge's repositories has been read
      description: Needs an instance admin.
      parameters:
        - $ref: '#/components/parameters/id'
        - $ref: '#/components/parameters/cursor'
        - {name: state, in: query, schema: {$ref: '#/components/schemas/RepositoryState'}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}, description: 'Rows a page.'}
      responses:
        '200':
          description: By path.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ForgeRepositories'}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/forges/{id}/hook:
    post:
      operationId: forgeHook
      tags: [forges]
      summary: Take a forge's hook
      description: Needs `X-Gitlab-Token`, or from GitHub and Gitea `X-Hub-Signature-256`, in place of a token.
      security: []
      parameters:
        - $ref: '#/components/parameters/id'
      responses:
        '204': {description: A read or a poll has been brought forward.}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/changes/{id}:
    get:
      operationId: getChange
      tags: [operations]
      summary: Follow a change
      parameters:
        - $ref: '#/components/parameters/id'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/status:
    get:
      operationId: getStatus
      tags: [operations]
      summary: Report on work, the feed and the engines
      responses:
        '200':
          description: Confined to the token's group.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Status'}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/verify:
    post:
      operationId: verify
      tags: [operations]
      summary: Check the stored matches, and compare the index with the database
      description: Needs an instance-wide admin. The result is a `Verified`.
      parameters:
        - {name: repair, in: query, schema: {type: boolean, default: false}, description: 'Mend what is found.'}
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/reindex:
    post:
      operationId: reindex
      tags: [operations]
      summary: Build a new index beside the live one
      description: Needs an instance-wide admin. The result is a `Reindexed`.
      parameters:
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/parked:
    get:
      operationId: listParked
      tags: [operations]
      summary: List parked work
      description: Needs an instance-wide admin.
      responses:
        '200':
          description: The oldest thousand tasks.
          content:
            application/json: {schema: {$ref: '#/components/schemas/ParkedTasks'}}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/parked/replay:
    post:
      operationId: replayParked
      tags: [operations]
      summary: Replay parked work
      description: Needs an instance-wide admin. The result is a `Replayed`.
      parameters:
        - {name: change, in: query, schema: {type: string, format: uuid}, description: 'Only that of this change.'}
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/handlers/{kind}/pause:
    post:
      operationId: pauseHandler
      tags: [operations]
      summary: Pause an event kind's handler, and keep its events
      description: Needs an instance-wide admin. The result is a `Saved`.
      parameters:
        - $ref: '#/components/parameters/kind'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/handlers/{kind}/resume:
    post:
      operationId: resumeHandler
      tags: [operations]
      summary: Resume an event kind's handler
      description: Needs an instance-wide admin. The result is a `Saved`.
      parameters:
        - $ref: '#/components/parameters/kind'
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /api/v1/feed:
    delete:
      operationId: forgetFeed
      tags: [operations]
      summary: Forget a feed that is no longer followed
      description: Needs an instance-wide admin. It is refused with 409 while a node follows the feed. The result is a `Saved`.
      parameters:
        - $ref: '#/components/parameters/wait'
      responses:
        '200': {$ref: '#/components/responses/Settled'}
        '202': {$ref: '#/components/responses/Pending'}
        default: {$ref: '#/components/responses/Problem'}
  /health:
    get:
      operationId: health
      tags: [probes]
      summary: Say whether writes and search both work
      security: []
      responses:
        '200':
          description: Otherwise 503.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Health'}}
        default: {$ref: '#/components/responses/Problem'}
  /health/ready:
    get:
      operationId: ready
      tags: [probes]
      summary: Say whether writes are accepted
      security: []
      responses:
        '200':
          description: Otherwise 503.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Health'}}
        default: {$ref: '#/components/responses/Problem'}
  /health/live:
    get:
      operationId: live
      tags: [probes]
      summary: Say that the process answers
      security: []
      responses:
        '200':
          description: Always.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Health'}}
        default: {$ref: '#/components/responses/Problem'}
  /metrics:
    get:
      operationId: metrics
      tags: [probes]
      summary: Report metrics in Prometheus's format
      description: Needs a token that is not confined to a group.
      responses:
        '200':
          description: Of this node.
          content:
            text/plain: {schema: {type: string}}
        default: {$ref: '#/components/responses/Problem'}
  /openapi.json:
    get:
      operationId: openApi
      tags: [probes]
      summary: Describe this interface
      security: []
      responses:
        '200':
          description: This document.
          content:
            application/json: {schema: {type: object}}
        default: {$ref: '#/components/responses/Problem'}
  /dependency-track/api/v1/bom:
    put:
      operationId: trackPutBom
      tags: [dependency-track]
      summary: Upload an SBOM in base64
      security: [{apiKey: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/TrackUpload'}}}
      responses:
        '200':
          description: Stored.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TrackAccepted'}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: trackPostBom
      tags: [dependency-track]
      summary: Upload an SBOM as a form
      security: [{apiKey: []}]
      requestBody:
        required: true
        content: {multipart/form-data: {schema: {$ref: '#/components/schemas/TrackUpload'}}}
      responses:
        '200':
          description: Stored.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TrackAccepted'}}
        default: {$ref: '#/components/responses/Problem'}
  /dependency-track/api/v1/event/token/{id}:
    get:
      operationId: trackEventToken
      tags: [dependency-track]
      summary: Say whether an upload is still being indexed
      security: [{apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/id'
      responses:
        '200':
          description: A failed upload is a 500.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TrackProcessing'}}
        default: {$ref: '#/components/responses/Problem'}
  /dependency-track/api/v1/bom/token/{id}:
    get:
      operationId: trackBomToken
      tags: [dependency-track]
      summary: Say whether an upload is still being indexed, for older clients
      security: [{apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/id'
      responses:
        '200':
          description: A failed upload is a 500.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TrackProcessing'}}
        default: {$ref: '#/components/responses/Problem'}
  /dependency-track/api/v1/project/lookup:
    get:
      operationId: trackLookUp
      tags: [dependency-track]
      summary: Find a project version by name
      security: [{apiKey: []}]
      parameters:
        - {name: name, in: query, required: true, schema: {type: string}, description: 'A path, or a name alone.'}
        - {name: version, in: query, schema: {type: string}, description: 'The ref. Default: `main`.'}
      responses:
        '200':
          description: Found.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TrackProject'}}
        default: {$ref: '#/components/responses/Problem'}
  /dependency-track/api/v1/project/{id}:
    get:
      operationId: trackProject
      tags: [dependency-track]
      summary: Read a project version
      security: [{apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/id'
      responses:
        '200':
          description: Found.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TrackProject'}}
        default: {$ref: '#/components/responses/Problem'}
  /dependency-track/api/v1/project:
    get:
      operationId: trackProjects
      tags: [dependency-track]
      summary: List project versions
      security: [{apiKey: []}]
      parameters:
        - {name: pageSize, in: query, schema: {type: integer, minimum: 1}, description: 'Default: 100.'}
        - {name: limit, in: query, schema: {type: integer, minimum: 1}, description: 'As `pageSize`.'}
        - {name: pageNumber, in: query, schema: {type: integer, minimum: 1}, description: 'From 1.'}
        - {name: page, in: query, schema: {type: integer, minimum: 1}, description: 'As `pageNumber`.'}
        - $ref: '#/components/parameters/offset'
        - {name: name, in: query, schema: {type: string}, description: 'Only those of this name.'}
        - {name: excludeInactive, in: query, schema: {type: boolean}, description: 'Leave out the archived.'}
      responses:
        '200':
          description: Empty past the end.
          content:
            application/json: {schema: {type: array, items: {$ref: '#/components/schemas/TrackProject'}}}
        default: {$ref: '#/components/responses/Problem'}
  /dependency-track/api/v1/violation/project/{id}:
    get:
      operationId: trackViolations
      tags: [dependency-track]
      summary: List policy violations
      security: [{apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/id'
      responses:
        '200':
          description: Empty, since Reflag has no policies.
          content:
            application/json: {schema: {type: array, maxItems: 0}}
        default: {$ref: '#/components/responses/Problem'}
  /dependency-track/api/v1/finding/project/{id}:
    get:
      operationId: trackFindings
      tags: [dependency-track]
      summary: List current exposures as critical findings
      security: [{apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/id'
        - {name: pageSize, in: query, schema: {type: integer, minimum: 1}, description: 'Default: all.'}
        - {name: limit, in: query, schema: {type: integer, minimum: 1}, description: 'As `pageSize`.'}
        - {name: pageNumber, in: query, schema: {type: integer, minimum: 1}, description: 'From 1.'}
        - {name: page, in: query, schema: {type: integer, minimum: 1}, description: 'As `pageNumber`.'}
        - $ref: '#/components/parameters/offset'
      responses:
        '200':
          description: An unknown verdict is a 409.
          content:
            application/json: {schema: {type: array, items: {$ref: '#/components/schemas/TrackFinding'}}}
        default: {$ref: '#/components/responses/Problem'}
  /dependency-track/api/v1/metrics/project/{id}/refresh:
    get:
      operationId: trackRefresh
      tags: [dependency-track]
      summary: Confirm that a project version exists
      security: [{apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/id'
      responses:
        '200':
          description: Nothing needs refreshing.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TrackProject'}}
        default: {$ref: '#/components/responses/Problem'}
  /dependency-track/api/v1/team/self:
    get:
      operationId: trackTeam
      tags: [dependency-track]
      summary: Report the token's permissions
      security: [{apiKey: []}]
      responses:
        '200':
          description: In Dependency-Track's words.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TrackTeam'}}
        default: {$ref: '#/components/responses/Problem'}
  /dependency-track/api/version:
    get:
      operationId: trackVersion
      tags: [dependency-track]
      summary: Name the release of the protocol
      security: []
      responses:
        '200':
          description: Not the release of Reflag.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TrackAbout'}}
        default: {$ref: '#/components/responses/Problem'}

components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
    apiKey: {type: apiKey, in: header, name: X-Api-Key}

  parameters:
    wait: {name: wait, in: query, schema: {type: number, minimum: 0, maximum: 300}, description: 'Seconds to hold the answer while the change is pending.'}
    id: {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    kind: {name: kind, in: path, required: true, schema: {$ref: '#/components/schemas/EventKind'}}
    theProject: {name: project, in: query, required: true, schema: {type: string}, description: 'A path such as `acme/shop/api`.'}
    theRef: {name: ref, in: query, schema: {type: string, default: main}, description: 'A branch or tag.'}
    group: {name: group, in: query, schema: {type: string}, description: 'A group, with its subgroups.'}
    project: {name: project, in: query, schema: {type: string}, description: 'One project.'}
    ref: {name: ref, in: query, schema: {type: string}, description: 'One branch or tag. Default: all.'}
    source: {name: source, in: query, schema: {type: string}, description: 'One lock file or image. Default: all.'}
    ecosystem: {name: ecosystem, in: query, schema: {type: string}, description: 'A purl type.'}
    name: {name: name, in: query, schema: {type: string}, description: 'A whole name, as its ecosystem writes it.'}
    q: {name: q, in: query, schema: {type: string}, description: 'Part of a name.'}
    version: {name: version, in: query, schema: {type: string}, description: 'In any equal spelling.'}
    license: {name: license, in: query, schema: {type: string}, description: 'A licence id.'}
    malware: {name: malware, in: query, schema: {type: boolean}, description: 'Whether an advisory flags it.'}
    advisory: {name: advisory, in: query, schema: {type: string}, description: 'An id or alias, in any letter case.'}
    archived: {name: archived, in: query, schema: {type: boolean}, description: 'Default: both.'}
    sort: {name: sort, in: query, schema: {enum: [name, '-name', projects], default: name}, description: '`projects` is for packages, and has one page.'}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}, description: 'Rows a page.'}
    cursor: {name: cursor, in: query, schema: {type: string}, description: 'The `next` of the page before.'}
    offset: {name: offset, in: query, schema: {type: integer, minimum: 0}, description: 'Rows to skip.'}
    format: {name: format, in: query, schema: {enum: [json, csv, ndjson], default: json}, description: '`csv` and `ndjson` stream every row.'}

  requestBodies:
    File:
      description: The raw file. It is recognised by its content, whatever the Content-Type.
      required: true
      content: {application/octet-stream: {}}

  responses:
    Settled:
      description: The change is done, or has failed.
      content: {application/json: {schema: {$ref: '#/components/schemas/Change'}}}
    Pending:
      description: The write is stored, and not yet searchable.
      headers: {Location: {schema: {type: string}}}
      content: {application/json: {schema: {$ref: '#/components/schemas/Change'}}}
    Problem:
      description: A 4xx has changed nothing. A 429 or 503 comes with Retry-After.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}

  schemas:
    Problem:
      description: RFC 9457. `detail` names the cause.
      type: object
      required: [type, title, status, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string}
    Change:
      description: The receipt for a write. Done means searchable.
      type: object
      required: [id, kind, state, progress, result, created]
      properties:
        id: {type: string, format: uuid}
        kind: {$ref: '#/components/schemas/EventKind'}
        state: {enum: [pending, done, failed]}
        progress: {$ref: '#/components/schemas/Progress'}
        result: {$ref: '#/components/schemas/Result'}
        error: {type: string}
        created: {type: string, format: date-time}
    EventKind:
      enum: [sbom-uploaded, ref-deleted, advisory-changed, exception-changed, transferred, archived, deleted, verify,
        reindex, left-out, webhook, forge, configured]
    Progress:
      description: In documents.
      type: object
      required: [done, total]
      properties:
        done: {type: integer}
        total: {type: integer}
    Result:
      anyOf:
        - $ref: '#/components/schemas/Uploaded'
        - $ref: '#/components/schemas/RefDeleted'
        - $ref: '#/components/schemas/Imported'
        - $ref: '#/components/schemas/Listed'
        - $ref: '#/components/schemas/Placed'
        - $ref: '#/components/schemas/Scanned'
        - $ref: '#/components/schemas/Verified'
        - $ref: '#/components/schemas/Reindexed'
        - $ref: '#/components/schemas/LeftOut'
        - $ref: '#/components/schemas/Replayed'
        - $ref: '#/components/schemas/Responded'
        - $ref: '#/components/schemas/IssuedToken'
        - $ref: '#/components/schemas/MadeWebhook'
        - $ref: '#/components/schemas/Saved'
        - {type: object, maxProperties: 0, description: 'Of the change that finds whom a write concerns.'}
    Uploaded:
      type: object
      required: [project, project_uuid, ref, source, components, added, removed, unmatchable, warnings, current, verdict, unreadable]
      properties:
        project: {type: string}
        project_uuid: {type: string, format: uuid}
        ref: {type: string}
        source: {type: string}
        components: {type: integer}
        added: {type: integer}
        removed: {type: integer}
        unmatchable: {type: integer}
        warnings: {type: array, items: {type: string}}
        current: {type: boolean, description: 'False if the upload was late, and went to the history alone.'}
        verdict:
          type: [object, 'null']
          description: Of the ref with this very SBOM in it. It has at most 100 reasons of a code, and one that counts the rest.
          required: [verdict, reasons, coverage]
          properties:
            verdict: {enum: [exposed, clean, unknown]}
            reasons: {type: array, items: {$ref: '#/components/schemas/Reason'}}
            coverage: {$ref: '#/components/schemas/Coverage'}
        unreadable: {type: [string, 'null'], description: 'Why the file, a lock file, could not be read in full.'}
    RefDeleted:
      type: object
      required: [sources, removed]
      properties:
        sources: {type: integer}
        removed: {type: integer}
    Imported:
      description: Counts of records.
      type: object
      required: [started, stopped, changed, unchanged, stale, not_malware, rejected, rejected_total, warnings, warnings_total]
      properties:
        started: {type: integer}
        stopped: {type: integer}
        changed: {type: integer}
        unchanged: {type: integer}
        stale: {type: integer}
        not_malware: {type: integer}
        rejected: {type: array, items: {$ref: '#/components/schemas/RejectedRecord'}}
        rejected_total: {type: integer}
        warnings: {type: array, items: {$ref: '#/components/schemas/RejectedRecord'}, description: 'What stored records say that cannot be matched.'}
        warnings_total: {type: integer}
    AdvisoryMarks:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            type: object
            required: [advisory, malware, author, at]
            properties:
              advisory: {type: string}
              malware: {type: boolean}
              author: {type: string}
              at: {type: string, format: date-time}
    RejectedRecord:
      type: object
      required: [id, reason]
      properties:
        id: {type: string}
        reason: {type: string}
    Listed:
      type: object
      required: [advisory, dry_run, rows, packages, rejected, skipped, warnings, matches, matches_total, near_misses,
        near_misses_total, read, kept, kept_total, doubts]
      properties:
        advisory: {type: string}
        dry_run: {type: boolean}
        rows: {type: integer}
        packages: {type: integer}
        rejected: {type: array, items: {$ref: '#/components/schemas/Line'}}
        skipped: {type: array, items: {$ref: '#/components/schemas/Line'}}
        read: {type: array, items: {$ref: '#/components/schemas/ReadRow'}, description: The first of the rows.}
        kept: {type: array, items: {$ref: '#/components/schemas/KeptPackage'}}
        kept_total: {type: integer}
        doubts: {type: array, items: {$ref: '#/components/schemas/Doubt'}}
        warnings: {type: array, items: {type: string}}
        matches: {type: array, items: {$ref: '#/components/schemas/Exposure'}}
        matches_total: {type: integer}
        near_misses: {type: array, items: {$ref: '#/components/schemas/NearMiss'}}
        near_misses_total: {type: integer}
    Line:
      type: object
      required: [line, reason]
      properties:
        line: {type: integer}
        reason: {type: string}
    ReadRow:
      type: object
      required: [line, ecosystem, name, versions]
      properties:
        line: {type: integer}
        ecosystem: {type: string}
        name: {type: string}
        versions: {type: string}
    KeptPackage:
      description: What stays of the earlier list of that name, because a rejected line may mean it.
      type: object
      required: [ecosystem, name, versions]
      properties:
        ecosystem: {type: string}
        name: {type: string}
        versions: {type: string}
    NearMiss:
      description: A listed package that is present at another version.
      type: object
      required: [project, ref, source, ecosystem, name, version]
      properties:
        project: {type: string}
        ref: {type: string}
        source: {type: string}
        ecosystem: {type: string}
        name: {type: string}
        version: {type: string}
    Scanned:
      type: object
      required: [project, added, removed, past]
      properties:
        project: {type: string}
        added: {type: integer}
        removed: {type: integer}
        past: {type: integer, description: 'The intervals that were added to the history.'}
    Placed:
      type: object
      required: [path, projects, archived]
      properties:
        path: {type: string}
        projects: {type: integer}
        archived: {type: integer, description: 'How many of the projects are archived after a move or an archiving.'}
    Verified:
      type: object
      required: [checked, missing, stale, orphaned, misplaced, mismatched, in_flight, repair]
      properties:
        checked: {type: integer}
        missing: {type: integer}
        stale: {type: integer}
        orphaned: {type: integer}
        misplaced: {type: integer}
        mismatched: {type: integer, description: Package versions whose stored matches are wrong.}
        in_flight: {type: integer}
        repair: {type: boolean}
    LeftOut:
      description: The documents that Elasticsearch rejected during a rebuild, and that rebuild's change.
      type: object
      required: [rebuild, documents]
      properties:
        rebuild: {type: string, format: uuid}
        documents: {type: integer}
    Reindexed:
      type: object
      required: [documents]
      properties:
        documents: {type: integer}
    Replayed:
      type: object
      required: [tasks]
      properties:
        tasks: {type: integer}
    Responded:
      type: object
      required: [incident, projects]
      properties:
        incident: {type: string}
        projects: {type: integer}
    Incidents:
      type: object
      required: [total, items, next, doubts]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/Incident'}}
        next: {type: [string, 'null'], description: 'The cursor; null on the last page.'}
        doubts: {type: array, items: {$ref: '#/components/schemas/Doubt'}}
    Incident:
      type: object
      required: [id, advisories, summary, withdrawn, projects, exposed_now]
      properties:
        id: {type: string, description: 'The oldest of its advisories.'}
        advisories: {type: array, items: {type: string}}
        summary: {type: string}
        withdrawn: {type: boolean}
        projects: {$ref: '#/components/schemas/Tally'}
        exposed_now: {type: integer, description: 'Projects that still have a flagged package.'}
    Tally:
      type: object
      required: [open, investigating, resolved, not_affected]
      properties:
        open: {type: integer}
        investigating: {type: integer}
        resolved: {type: integer}
        not_affected: {type: integer}
    ResponseState: {type: string, enum: [open, investigating, resolved, not_affected]}
    Responses:
      type: object
      required: [total, items, next, doubts]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/Response'}}
        next: {type: [string, 'null'], description: 'The cursor; null on the last page.'}
        doubts: {type: array, items: {$ref: '#/components/schemas/Doubt'}}
    Response:
      type: object
      required: [incident, project, state, assignee, note, link, by, at, by_id, reopened, exposure, deleted, owner]
      properties:
        incident: {type: string}
        project: {type: string}
        state: {$ref: '#/components/schemas/ResponseState'}
        assignee: {type: [string, 'null']}
        note: {type: [string, 'null']}
        link: {type: [string, 'null']}
        by: {type: [string, 'null'], description: 'A name; null if nobody has answered.'}
        at: {type: [string, 'null'], format: date-time}
        by_id: {type: [string, 'null'], description: 'As in the audit trail.'}
        reopened: {type: boolean, description: 'It was closed, and has a new exposure.'}
        exposure: {enum: [current, past, uncertain, no_match]}
        deleted: {type: boolean}
        owner: {type: [string, 'null']}
    ResponseRequest:
      description: Exactly one of `project`, `projects` and `group` is given; `only` keeps those in one state. What is left out stays, and null clears it.
      type: object
      additionalProperties: false
      required: [advisory]
      properties:
        advisory: {type: string}
        project: {type: string}
        projects: {type: array, items: {type: string}}
        group: {type: string}
        only: {$ref: '#/components/schemas/ResponseState'}
        state: {$ref: '#/components/schemas/ResponseState'}
        assignee: {type: [string, 'null']}
        note: {type: [string, 'null']}
        link: {type: [string, 'null']}
    Owners:
      type: object
      required: [total, items]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/Owner'}}
    Owner:
      type: object
      required: [group, project, email, name, inherited, mailed, undelivered]
      properties:
        group: {type: [string, 'null']}
        project: {type: [string, 'null']}
        email: {type: string}
        name: {type: [string, 'null']}
        inherited: {type: boolean}
        mailed: {type: boolean, description: 'Whether Reflag sends it mail.'}
        undelivered: {type: boolean, description: 'A mail to it is parked.'}
    OwnerRequest:
      description: Exactly one of `project` and `group` is given.
      type: object
      additionalProperties: false
      required: [email]
      properties:
        group: {type: string}
        project: {type: string}
        email: {type: string}
        name: {type: [string, 'null']}
    RoleMappings:
      type: object
      required: [total, items]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/RoleMapping'}}
    RoleMapping:
      type: object
      required: [id, provider_group, role, group, created]
      properties:
        id: {type: string, format: uuid}
        provider_group: {type: string}
        role: {enum: [read, write, admin]}
        group: {type: [string, 'null']}
        created: {type: string, format: date-time}
    RoleRequest:
      type: object
      additionalProperties: false
      required: [provider_group, role]
      properties:
        provider_group: {type: string}
        role: {enum: [read, write, admin]}
        group: {type: [string, 'null'], description: 'Without one, the role is instance-wide.'}
    AuditEntries:
      type: object
      required: [total, items, next]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/AuditEntry'}}
        next: {type: [string, 'null'], description: 'The cursor; null on the last page.'}
    AuditEntry:
      type: object
      required: [at, actor, action, subject, detail, path]
      properties:
        at: {type: string, format: date-time}
        actor: {$ref: '#/components/schemas/Actor'}
        action: {type: string}
        subject: {type: string}
        detail: {type: [string, 'null']}
        path: {type: [string, 'null'], description: 'Of the group or project, as it was then.'}
    Actor:
      type: object
      required: [id, name]
      properties:
        id: {type: string, description: 'No name can imitate it.'}
        name: {type: string}
    IssuedToken:
      type: object
      required: [id, token]
      properties:
        id: {type: string, format: uuid}
        token: {type: string}
    MadeWebhook:
      type: object
      required: [id, secret]
      properties:
        id: {type: string, format: uuid}
        secret: {type: string}
    Saved:
      type: object
      required: [id]
      properties:
        id: {type: string}
    Dependencies:
      type: object
      required: [total, items, next, pending, doubts]
      properties:
        total: {type: integer, description: 'In dependencies, exact.'}
        items: {type: array, items: {$ref: '#/components/schemas/Dependency'}}
        next: {type: [string, 'null'], description: 'The cursor; null on the last page.'}
        pending: {type: integer, description: 'Changes that are not yet searchable.'}
        doubts: {type: array, items: {$ref: '#/components/schemas/Doubt'}}
    Dependency:
      type: object
      required: [project, traversal_ids, archived, ref, source, ecosystem, name, version, purl, licenses, path,
        malware, advisories, origin, registry, dev]
      properties:
        project: {type: string}
        traversal_ids: {type: array, items: {type: integer}}
        archived: {type: boolean}
        ref: {type: string}
        source: {type: string}
        ecosystem: {type: string}
        name: {type: string}
        version: {type: [string, 'null']}
        purl: {type: [string, 'null']}
        licenses: {type: array, items: {type: string}}
        path: {type: array, items: {type: string}, description: 'The packages that pull it in.'}
        malware: {type: boolean}
        advisories: {type: array, items: {type: string}}
        origin: {enum: [registry, git, url, null]}
        registry: {type: [string, 'null'], description: 'The host of a registry other than the public one.'}
        dev: {type: [boolean, 'null'], description: 'Whether only development needs it. Null where the file does not say.'}
    Packages:
      type: object
      required: [total, items, next, pending, doubts]
      properties:
        total: {type: integer, description: 'In dependencies, exact.'}
        items: {type: array, items: {$ref: '#/components/schemas/Package'}}
        next: {type: [string, 'null'], description: 'The cursor; null on the last page.'}
        pending: {type: integer, description: 'Changes that are not yet searchable.'}
        doubts: {type: array, items: {$ref: '#/components/schemas/Doubt'}}
    Package:
      type: object
      required: [ecosystem, name, version, projects, refs, malware, advisories]
      properties:
        ecosystem: {type: string}
        name: {type: string}
        version: {type: [string, 'null']}
        projects: {type: integer}
        refs: {type: integer}
        malware: {type: boolean}
        advisories: {type: array, items: {type: string}}
    Exposures:
      type: object
      required: [total, items, next, excepted, doubts]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/Exposure'}}
        next: {type: [string, 'null']}
        excepted: {type: integer, description: 'Matches that are left out because they have an exception.'}
        doubts: {type: array, items: {$ref: '#/components/schemas/Doubt'}}
    Exposure:
      type: object
      required: [advisory, project, ref, source, ecosystem, name, version, match, state, first_seen, last_seen,
        first_commit, last_commit, removed_at, removed_commit, path, excepted, deleted, default_ref, archived, dev]
      properties:
        advisory: {type: string}
        project: {type: string}
        ref: {type: string}
        source: {type: string}
        ecosystem: {type: string}
        name: {type: string}
        version: {type: [string, 'null']}
        match: {enum: [listed, range, unversioned]}
        state: {enum: [current, past]}
        first_seen: {type: string, format: date-time}
        last_seen: {type: string, format: date-time}
        first_commit: {type: [string, 'null']}
        last_commit: {type: [string, 'null']}
        removed_at: {type: [string, 'null'], format: date-time, description: 'Null while it is current.'}
        removed_commit: {type: [string, 'null']}
        deleted: {type: boolean, description: 'Whether its project has been deleted.'}
        path: {type: array, items: {type: string}}
        excepted: {type: boolean}
        default_ref: {type: boolean, description: "Whether its ref is the project's default."}
        archived: {type: boolean}
        dev: {type: [boolean, 'null'], description: 'Whether only development needs it. Null where the file does not say.'}
    Verdict:
      type: object
      required: [verdict, project, ref, reasons, coverage]
      properties:
        coverage: {$ref: '#/components/schemas/Coverage'}
        verdict: {enum: [exposed, clean, unknown]}
        project: {type: string}
        ref: {type: string}
        reasons: {type: array, items: {$ref: '#/components/schemas/Reason'}}
    Coverage:
      type: object
      required: [components, checked]
      properties:
        components: {type: integer}
        checked: {type: integer, description: 'Those of a covered ecosystem.'}
    Doubt:
      type: object
      description: Why an empty or short answer may not be good news.
      required: [code, message]
      properties:
        code: {$ref: '#/components/schemas/Reason/properties/code'}
        message: {type: string}
    Reason:
      type: object
      description: A verdict spells out at most 100 of each code, and one more counts the rest.
      required: [code, message, exposure, omitted]
      properties:
        code: {enum: [exposed, unversioned, possible_match, no_advisories, stale_feed, no_sbom, empty_sbom, uncovered_ecosystem,
          unreadable_source, nothing_checked, unknown_advisory, unknown_history, stale_sbom, past_exposure, excepted, unmatchable]}
        message: {type: string}
        exposure: {anyOf: [{$ref: '#/components/schemas/Exposure'}, {type: 'null'}]}
        omitted: {type: integer, description: 'How many further reasons of its code it stands for; 0 in one that is spelled out.'}
    Advisories:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Advisory'}}
        next: {type: [integer, 'null'], description: 'The next offset, if this page is full.'}
    Advisory:
      description: A list leaves out `details`, `affected` and `timeline`.
      type: object
      required: [id, source, summary, aliases, urls, published, modified, withdrawn, stated_withdrawal, packages]
      properties:
        id: {type: string}
        source: {type: string}
        summary: {type: string}
        aliases: {type: array, items: {type: string}}
        urls: {type: array, items: {type: string}}
        published: {type: [string, 'null'], format: date-time}
        modified: {type: [string, 'null'], format: date-time}
        withdrawn: {type: [string, 'null'], format: date-time, description: 'Since when it flags nothing, because it was withdrawn or unmarked.'}
        stated_withdrawal: {type: [string, 'null'], format: date-time, description: 'What its record says, which may lie in the future.'}
        packages: {type: integer}
        details: {type: string}
        affected: {type: array, items: {$ref: '#/components/schemas/Affected'}}
        timeline: {type: array, items: {$ref: '#/components/schemas/TimelineEvent'}}
    Affected:
      type: object
      required: [ecosystem, name, versions, ranges]
      properties:
        ecosystem: {type: string}
        name: {type: string}
        versions: {type: array, items: {type: string}}
        ranges: {type: array, items: {$ref: '#/components/schemas/Range'}}
    Range:
      type: object
      required: [events]
      properties:
        events: {type: array, items: {$ref: '#/components/schemas/RangeEvent'}}
    RangeEvent:
      type: object
      required: [bound, version]
      properties:
        bound: {enum: [introduced, introduced_after, fixed, last_affected, limit]}
        version: {type: string}
    TimelineEvent:
      type: object
      required: [at, step, refs]
      properties:
        at: {type: string, format: date-time}
        step: {enum: [received, changed, edited, withdrawn, reinstated]}
        refs: {type: [integer, 'null'], description: 'Null for a token that is confined to a group.'}
    Exceptions:
      type: object
      required: [total, items]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/Exception'}}
    Exception:
      type: object
      required: [id, group, project, advisory, ecosystem, name, version, reason, author, created, expires, ended,
        active, inherited]
      properties:
        id: {type: string, format: uuid}
        group: {type: [string, 'null']}
        project: {type: [string, 'null']}
        advisory: {type: [string, 'null']}
        ecosystem: {type: [string, 'null']}
        name: {type: [string, 'null']}
        version: {type: [string, 'null']}
        reason: {type: string}
        author: {type: string}
        created: {type: string, format: date-time}
        expires: {type: string, format: date-time}
        ended: {type: [string, 'null'], format: date-time}
        active: {type: boolean}
        inherited: {type: boolean, description: "Made in a group above the token's, which cannot revoke it."}
    Refs:
      type: object
      required: [total, items]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/Ref'}}
    Ref:
      type: object
      required: [ref, source, commit, time, seen, components, unmatchable, lock_file, unreadable]
      properties:
        ref: {type: string}
        source: {type: string}
        commit: {type: [string, 'null']}
        time: {type: [string, 'null'], format: date-time, description: 'That of the latest commit which came with one.'}
        seen: {type: string, format: date-time}
        components: {type: integer}
        unmatchable: {type: integer}
        lock_file: {type: boolean}
        unreadable: {type: [string, 'null'], description: 'Why it could not be read in full.'}
    Groups:
      type: object
      required: [total, items]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/Group'}}
    Group:
      type: object
      required: [id, path, traversal_ids, archived]
      properties:
        id: {type: integer}
        path: {type: string}
        traversal_ids: {type: array, items: {type: integer}}
        archived: {type: boolean}
    Projects:
      type: object
      required: [total, items]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/Project'}}
    Project:
      type: object
      required: [uuid, path, traversal_ids, archived, default_ref]
      properties:
        uuid: {type: string, format: uuid}
        path: {type: string}
        traversal_ids: {type: array, items: {type: integer}}
        archived: {type: boolean}
        default_ref: {type: string, description: 'The ref that is meant where none is named.'}
    Tokens:
      type: object
      required: [total, items]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/Token'}}
    Token:
      type: object
      required: [id, name, role, group, created, expires, expired, last_used]
      properties:
        expires: {type: [string, 'null'], format: date-time}
        expired: {type: boolean}
        last_used: {type: [string, 'null'], format: date-time, description: 'To the minute.'}
        id: {type: string, format: uuid}
        name: {type: string}
        role: {enum: [read, write, admin]}
        group: {type: [string, 'null']}
        created: {type: string, format: date-time}
    Webhooks:
      type: object
      required: [total, items]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/Webhook'}}
    Webhook:
      type: object
      required: [id, group, project, url, format, allow_private, author, created, pending, parked]
      properties:
        project: {type: [string, 'null']}
        id: {type: string, format: uuid}
        group: {type: [string, 'null']}
        url: {type: string, description: 'Without its path and query.'}
        format: {enum: [standard, slack, email], description: "`email` is an owner's mailbox."}
        allow_private: {type: boolean}
        author: {type: string}
        created: {type: string, format: date-time}
        pending: {type: integer}
        parked: {type: integer}
    Deliveries:
      type: object
      required: [total, items]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/Delivery'}}
    Delivery:
      type: object
      required: [id, sequence, type, advisory, found, cleared, left, projects, created, state, attempts, last_attempt, change]
      properties:
        id: {type: string, format: uuid, description: 'Sent as `webhook-id`.'}
        sequence: {type: integer}
        type: {enum: [exposure.found, exposure.cleared, exposure.left, ping]}
        advisory: {type: [string, 'null']}
        found: {type: integer}
        cleared: {type: integer}
        left: {type: integer}
        projects: {type: array, items: {type: string}, description: 'Those that the message names.'}
        created: {type: string, format: date-time}
        state: {enum: [pending, delivered, parked, failed]}
        attempts: {type: integer}
        last_attempt:
          type: [object, 'null']
          required: [at, outcome]
          properties:
            at: {type: string, format: date-time}
            outcome: {type: string}
        change: {type: [string, 'null'], format: uuid, description: 'Null while it waits for an earlier message.'}
    ParkedTasks:
      type: object
      required: [total, items]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/ParkedTask'}}
    ParkedTask:
      type: object
      required: [id, change, kind, task, reason, at]
      properties:
        id: {type: integer}
        change: {type: string, format: uuid}
        kind: {type: string}
        task: {type: string}
        reason: {type: string}
        at: {type: string, format: date-time}
    Status:
      description: Instance-wide figures are null for a token that is confined to a group.
      type: object
      required: [version, now, pending, failed, parked, oldest_age_seconds, feed, engines, queue, paused, last_verify,
        rebuild, last_verify_at]
      properties:
        version: {type: string}
        now: {type: string, format: date-time}
        pending: {type: integer}
        failed: {type: integer}
        parked: {type: [integer, 'null']}
        oldest_age_seconds: {type: integer}
        feed: {anyOf: [{$ref: '#/components/schemas/Feed'}, {type: 'null'}]}
        engines: {$ref: '#/components/schemas/Engines'}
        queue: {type: [array, 'null'], items: {$ref: '#/components/schemas/QueueDepth'}}
        paused: {type: [array, 'null'], items: {$ref: '#/components/schemas/EventKind'}}
        last_verify: {anyOf: [{$ref: '#/components/schemas/Verified'}, {type: 'null'}]}
        rebuild: {type: [string, 'null'], format: uuid}
        last_verify_at: {type: [string, 'null'], format: date-time}
    Feed:
      type: object
      required: [url, checked, newest_record, age_seconds, stale, error]
      properties:
        url: {type: [string, 'null']}
        checked: {type: [string, 'null'], format: date-time}
        newest_record: {type: [string, 'null'], format: date-time}
        age_seconds: {type: [integer, 'null'], description: 'Of the newest record.'}
        stale: {type: boolean}
        error: {type: [string, 'null']}
    Engines:
      type: object
      required: [postgres, elasticsearch]
      properties:
        postgres: {type: string}
        elasticsearch: {$ref: '#/components/schemas/IndexHealth'}
    IndexHealth:
      enum: [ready, rebuilding, incomplete, unavailable]
    QueueDepth:
      type: object
      required: [kind, tasks]
      properties:
        kind: {type: string}
        tasks: {type: integer}
    Health:
      type: object
      required: [status]
      properties:
        status: {enum: [ready, live]}
        search: {$ref: '#/components/schemas/IndexHealth'}
    CreateRequest:
      type: object
      additionalProperties: false
      required: [path]
      properties:
        path: {type: string}
    TransferRequest:
      description: Exactly one of `project` and `group` is given.
      type: object
      additionalProperties: false
      required: [to]
      properties:
        project: {type: string}
        group: {type: string}
        to: {type: [string, 'null'], description: 'An existing group; null makes a group a root group.'}
    RenameRequest:
      description: Exactly one of `project` and `group` is given.
      type: object
      additionalProperties: false
      required: [name]
      properties:
        project: {type: string}
        group: {type: string}
        name: {type: string}
    ArchiveRequest:
      description: Exactly one of `project` and `group` is given.
      type: object
      additionalProperties: false
      properties:
        project: {type: string}
        group: {type: string}
        archived: {type: boolean, description: 'Default: true.'}
    TokenRequest:
      type: object
      additionalProperties: false
      required: [name, role]
      properties:
        name: {type: string}
        group: {type: [string, 'null'], description: 'Without one, the token is instance-wide.'}
        role: {enum: [read, write, admin]}
        expires: {type: [string, 'null'], description: 'A time, or the start of a date in UTC.'}
    ForgeKind: {type: string, enum: [gitlab, github, gitea]}
    ForgeRequest:
      type: object
      required: [kind, url, token]
      properties:
        kind: {$ref: '#/components/schemas/ForgeKind'}
        url: {type: string, description: 'Where people open the forge.'}
        token: {type: string, description: 'With `app_id`, the private key in PEM form.'}
        root: {type: [string, 'null'], description: 'A group or organisation there. By default all that the token lists.'}
        group: {type: [string, 'null'], description: 'The group below which its paths go.'}
        allow_private: {type: boolean, default: false}
        app_id: {type: [string, 'null'], description: 'Of a GitHub App that `root` has installed.'}
        hook_secret: {type: [string, 'null'], minLength: 16, description: 'Without one, hooks are refused.'}
    ForgeSecrets:
      type: object
      properties:
        token: {type: [string, 'null']}
        hook_secret: {type: [string, 'null'], minLength: 16}
    Forges:
      type: object
      required: [total, items]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/Forge'}}
    Forge:
      type: object
      required: [id, kind, url, root, group, allow_private, app_id, hooks, created, listed_at, stale, error, repositories]
      properties:
        id: {type: string, format: uuid}
        kind: {$ref: '#/components/schemas/ForgeKind'}
        url: {type: string}
        root: {type: [string, 'null']}
        group: {type: [string, 'null']}
        allow_private: {type: boolean}
        app_id: {type: [string, 'null']}
        hooks: {type: boolean, description: 'Whether it has a secret for hooks.'}
        created: {type: string, format: date-time}
        listed_at: {type: [string, 'null'], format: date-time}
        stale: {type: boolean}
        error: {type: [string, 'null'], description: 'Why the last poll failed.'}
        repositories: {$ref: '#/components/schemas/RepositoryCounts'}
    RepositoryCounts:
      type: object
      required: [read, no_lock_file, unreadable, waiting]
      properties:
        read: {type: integer}
        no_lock_file: {type: integer}
        unreadable: {type: integer}
        waiting: {type: integer}
    RepositoryState: {type: string, enum: [read, no_lock_file, unreadable, waiting]}
    ForgeRepositories:
      type: object
      required: [total, items, next]
      properties:
        total: {type: integer}
        items: {type: array, items: {$ref: '#/components/schemas/ForgeRepository'}}
        next: {type: [string, 'null']}
    ForgeRepository:
      type: object
      required: [project, state, reason, read_at]
      properties:
        project: {type: string}
        state: {$ref: '#/components/schemas/RepositoryState'}
        reason: {type: [string, 'null']}
        read_at: {type: [string, 'null'], format: date-time}
    WebhookRequest:
      type: object
      additionalProperties: false
      required: [url]
      properties:
        group: {type: [string, 'null'], description: 'With neither a group nor a project, it hears of the whole instance.'}
        project: {type: [string, 'null']}
        url: {type: string, format: uri}
        format: {enum: [standard, slack], default: standard}
        allow_private: {type: boolean, default: false, description: 'Needs an instance-wide admin.'}
    ExceptionRequest:
      description: Exactly one of `project` and `group` is given, with an advisory, a package or both.
      type: object
      additionalProperties: false
      required: [reason, expires]
      properties:
        project: {type: string}
        group: {type: string}
        advisory: {type: string}
        ecosystem: {type: string}
        name: {type: string}
        version: {type: string}
        reason: {type: string}
        expires: {type: string, description: 'An ISO date or time.'}
    TrackUpload:
      type: object
      required: [bom]
      properties:
        bom: {type: string, description: 'Base64 in JSON, raw in a form.'}
        project: {type: string, format: uuid}
        projectName: {type: string}
        projectVersion: {type: string}
        autoCreate: {type: boolean}
        parentName: {type: string}
        parentUUID: {type: string, format: uuid}
    TrackAccepted:
      type: object
      required: [token, projectUuid]
      properties:
        token: {type: string, format: uuid}
        projectUuid: {type: string, format: uuid}
    TrackProcessing:
      type: object
      required: [processing]
      properties:
        processing: {type: boolean}
    TrackProject:
      type: object
      required: [uuid, name, version, active]
      properties:
        uuid: {type: string, format: uuid}
        name: {type: string}
        version: {type: string}
        active: {type: boolean}
    TrackFinding:
      type: object
      required: [component, vulnerability, analysis, matrix]
      properties:
        component: {$ref: '#/components/schemas/TrackComponent'}
        vulnerability: {$ref: '#/components/schemas/TrackVulnerability'}
        analysis: {$ref: '#/components/schemas/TrackAnalysis'}
        matrix: {type: string}
    TrackComponent:
      type: object
      required: [uuid, name, version, project]
      properties:
        uuid: {type: string, format: uuid}
        name: {type: string}
        version: {type: [string, 'null']}
        project: {type: string, format: uuid}
    TrackVulnerability:
      type: object
      required: [uuid, source, vulnId, description, severity]
      properties:
        uuid: {type: string, format: uuid}
        source: {type: string}
        vulnId: {type: string}
        description: {type: string}
        severity: {type: string}
    TrackAnalysis:
      type: object
      required: [isSuppressed]
      properties:
        isSuppressed: {type: boolean}
    TrackTeam:
      type: object
      required: [name, permissions]
      properties:
        name: {type: string}
        permissions: {type: array, items: {$ref: '#/components/schemas/TrackPermission'}}
    TrackPermission:
      type: object
      required: [name]
      properties:
        name: {type: string}
    TrackAbout:
      type: object
      required: [application, version]
      properties:
        application: {type: string}
        version: {type: string}
