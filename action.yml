name: gen-bindings
description: Generate, check or package a Terraform provider's bindings, and report what an upgrade breaks.
branding:
  icon: package
  color: purple

inputs:
  mode:
    description: generate, check or package.
    default: generate
  provider:
    description: "[NAME=]SOURCE[@CONSTRAINT], one on each line. The default is those of gen-bindings.json or cdktf.json."
  schema:
    description: A saved schema to use instead of fetching one.
  provider-binary:
    description: A build of the provider to read the schema from.
  config:
    description: The path of gen-bindings.json or cdktf.json. The default is the nearest.
  working-directory:
    description: The folder that paths are relative to.
    default: .
  language:
    description: One or more of typescript, javascript, python, go, java and csharp.
  runtime:
    description: cdktf, cdktn or pulumi. The default is the one that the project depends on, else cdktf.
  out:
    description: The output folder.
  only:
    description: Patterns for the Terraform types to take, such as aws_eks_*.
  import-extension:
    description: none, js or ts. What relative imports end with in TypeScript.
  pulumi-plugin-version:
    description: The release of Pulumi's terraform-provider plugin that an SDK asks for.
  binary:
    description: terraform, tofu or a path. The default is whichever is on the PATH.
  upgrade:
    description: Move to the newest versions that the config file allows.
    default: "false"
  offline:
    description: Use only the schema cache and the bundled snapshots.
    default: "false"
  package-name:
    description: For the mode package. NAME or LANGUAGE=NAME, one on each line.
  package-version:
    description: For the mode package. The default is next-version.
  license:
    description: For the mode package. An SPDX expression.
  baseline:
    description: >-
      What to compare with: a version, SOURCE@VERSION on each line, a schema file, a generated folder, or none.
      The default is what the last release tag recorded.
  current-version:
    description: The last released version of the bindings. The default is that of the last release tag.
  tag-prefix:
    description: What release tags have before X.Y.Z or vX.Y.Z, such as bindings/.
  fail-on:
    description: never, breaking or any. Which changes of the API fail the step.
    default: never
  accept-label:
    description: A pull request with this label passes fail-on. It still gets the report.
  comment:
    description: Keep one comment with the report on the pull request.
    default: "true"
  comment-key:
    description: Tells apart the comments of matrix jobs whose providers, language, runtime and folders are the same.
  comment-author:
    description: The login that the token comments as. Only a GitHub App's token needs it.
  token:
    description: "The token to comment with. It needs pull-requests: write."
    default: ${{ github.token }}

outputs:
  changed:
    description: true if files were written (generate), are out of date (check), or need a release (package).
  bump:
    description: major, minor, patch or none; initial before the first release; unknown without a baseline.
  next-version:
    description: The version that the bindings need next. Empty if it cannot be known.
  breaking-count:
    description: How many breaking changes there are.
  provider-version:
    description: The provider's version. With several, NAME@VERSION for each, with spaces between.
  report-path:
    description: A file with the whole report in Markdown.
  output-path:
    description: The output folder. With several, one on each line.

runs:
  using: node24
  main: packages/action/bundle/index.cjs
