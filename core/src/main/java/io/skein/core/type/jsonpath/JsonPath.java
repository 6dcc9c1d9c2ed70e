package io.skein.core.type.jsonpath;

/** @param strict whether a step that does not fit the document is an error, and arrays are left as they are */
public record JsonPath(boolean strict, PathNode root) {
    public static JsonPath parse(String text) {
        return new PathParser(text).path();
    }

    @Override
    public String toString() {
        return (strict ? "strict " : "") + root.print(true);
    }
}
