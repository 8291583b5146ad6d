package dev.reflag.domain.identity;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The names that advisories, vendors and package managers have for each purl type. */
final class PurlTypes {
    /** Each row is a purl type, followed by its other names. */
    private static final String ROWS = """
            npm, npmjs, node, nodejs, node.js, javascript, yarn, pnpm
            golang, go, gomod, go-module
            cargo, crates.io, crates, crate, rust
            pypi, pip, python, pipenv, poetry
            maven, mvn, gradle, java
            gem, gems, rubygems, rubygem, ruby, bundler
            nuget, dotnet, .net
            composer, packagist, php
            githubactions, github actions, github-actions, github_actions, actions, github
            vscode-extension, vscode, openvsx, open vsx
            deb, debian, ubuntu
            apk, alpine, alpaquita, chainguard, minimos, wolfi
            rpm, almalinux, mageia, openeuler, opensuse, photon os, red hat, rocky linux, suse
            hex, erlang, elixir
            pub, dart
            swift, swifturl
            conan, conancenter
            alpm
            bioconductor
            bitbucket
            bitnami
            cocoapods
            conda
            cpan
            cran
            docker
            generic
            hackage
            huggingface
            julia
            luarocks
            mlflow
            oci
            opam
            qpkg
            swid
            """;

    private static final Map<String, String> BY_ALIAS = byAlias();

    private PurlTypes() {}

    static Optional<String> find(String alias) {
        // OSV appends a release or a repository: Debian:12, Maven:https://repository.example.
        int colon = alias.indexOf(':');
        return Optional.ofNullable(BY_ALIAS.get(PackageNames.fold(colon < 0 ? alias : alias.substring(0, colon))));
    }

    private static Map<String, String> byAlias() {
        Map<String, String> types = new HashMap<>();
        for (String row : ROWS.lines().toList()) {
            List<String> names = List.of(row.split(", ", -1));
            names.forEach(name -> types.put(name, names.get(0)));
        }
        return Map.copyOf(types);
    }
}
