package dev.reflag.domain.tree;

import dev.reflag.domain.Refusal;
import dev.reflag.domain.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a group or project is, written {@code acme/shop/api}. Letter case counts. */
public record TreePath(List<String> segments) {
    private static final int MAX_NAME_LENGTH = 255;

    public TreePath {
        segments = List.copyOf(segments);
        if (segments.isEmpty()) {
            throw Refusal.invalid("the path is empty");
        }
        segments.forEach(TreePath::checkName);
    }

    /** Slashes at either end are ignored. */
    public static TreePath parse(String path) {
        String inner = path.startsWith("/") ? path.substring(1) : path;
        inner = inner.endsWith("/") ? inner.substring(0, inner.length() - 1) : inner;
        return new TreePath(inner.isEmpty() ? List.of() : List.of(inner.split("/", -1)));
    }

    /** The path of {@code name} under {@code parent}, or at the top when there is no parent. */
    public static TreePath of(@Nullable TreePath parent, String name) {
        List<String> segments = new ArrayList<>(parent == null ? List.of() : parent.segments);
        segments.add(name);
        return new TreePath(segments);
    }

    public String name() {
        return segments.get(segments.size() - 1);
    }

    public int depth() {
        return segments.size();
    }

    /** None for a path at the top. */
    public @Nullable TreePath parent() {
        return depth() == 1 ? null : prefix(depth() - 1);
    }

    public TreePath prefix(int depth) {
        return new TreePath(segments.subList(0, depth));
    }

    /** True for the path itself too. */
    public boolean isWithin(TreePath ancestor) {
        return depth() >= ancestor.depth()
                && segments.subList(0, ancestor.depth()).equals(ancestor.segments);
    }

    @Override
    public String toString() {
        return String.join("/", segments);
    }

    private static void checkName(String name) {
        Text.identifier("a name in the path", name, MAX_NAME_LENGTH);
        if (name.contains("/") || name.equals(".") || name.equals("..") || !name.equals(name.strip())) {
            throw Refusal.invalid("'" + name + "' cannot name a group or project: "
                    + "a name is not '.' or '..', holds no '/', and has no space at either end");
        }
    }
}
