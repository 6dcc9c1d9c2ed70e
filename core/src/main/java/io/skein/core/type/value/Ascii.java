package io.skein.core.type.value;

import java.util.HexFormat;

/** Classes and cases of characters as the C locale has them: nothing beyond ASCII is a letter or a space. */
public final class Ascii {
    private Ascii() {}

    public static boolean isSpace(int character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    public static boolean isLetter(int character) {
        return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    }

    /** The value of a hexadecimal digit, or -1. */
    public static int hexValue(int character) {
        return HexFormat.isHexDigit(character) ? HexFormat.fromHexDigit(character) : -1;
    }

    public static int toLowerCase(int character) {
        return character >= 'A' && character <= 'Z' ? character + 0x20 : character;
    }

    public static String toLowerCase(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = (char) toLowerCase(characters[i]);
        }
        return new String(characters);
    }

    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }
}
