package dev.reflag.application.testing;

import dev.reflag.application.Reflag;
import dev.reflag.application.formats.AdvisoryReader;
import dev.reflag.application.formats.AdvisorySource;
import dev.reflag.application.formats.IndicatorList;
import dev.reflag.domain.identity.PackageId;
import dev.reflag.domain.sbom.Dependency;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads SBOMs and lists that have one {@code name@version} a line. */
public final class PlainReaders implements AdvisoryReader {
    public static final Reflag.Readers ALL = new Reflag.Readers(
            content -> Samples.sbom(lines(content).toArray(String[]::new)),
            new PlainReaders(),
            (content, ecosystem) -> list(lines(content)));

    @Override
    public AdvisorySource open(Path fileOrFolder) {
        throw new UnsupportedOperationException("the use cases take advisories that are read already");
    }

    @Override
    public AdvisorySource open(byte[] content) {
        return open(Path.of(""));
    }

    private static IndicatorList list(List<String> lines) {
        List<IndicatorList.Row> rows = new ArrayList<>();
        List<IndicatorList.Rejection> rejected = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).contains("@")) {
                Dependency named = Samples.dependency(lines.get(i));
                rows.add(new IndicatorList.Row(i + 1, named.name(), Samples.listed(named.name(), named.version())));
            } else {
                boolean isName = !lines.get(i).contains(" ");
                List<PackageId> named = isName ? List.of(PackageId.of("npm", lines.get(i))) : List.of();
                rejected.add(new IndicatorList.Rejection(i + 1, "no version", named, isName));
            }
        }
        return new IndicatorList(rows, rejected, List.of(), List.of());
    }

    private static List<String> lines(InputStream content) {
        return new BufferedReader(new InputStreamReader(content, StandardCharsets.UTF_8))
                .lines()
                .toList();
    }
}
