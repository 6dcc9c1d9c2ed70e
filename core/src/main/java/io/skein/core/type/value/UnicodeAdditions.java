package io.skein.core.type.value;

import java.util.BitSet;

/**
 * What Unicode 16, which PostgreSQL 18 has, adds to Unicode 13, which Java 17 has. A later JDK knows some or all of it.
 *
 * <p>The tables hold the code points for which Java 17 and PostgreSQL answer differently. To keep them short, a range may
 * also span older characters of the same class.
 */
final class UnicodeAdditions {
    static final BitSet ALPHABETIC = ranges("""
            363-36F 870-887 889-88E 897 8B5-8C9 C04 C5D CDD CF3 F82-F83 10FC 170D 171F 1ACC-1ACE 1B4C 1C89-1C8A
            1DD3-1DE6 2C2F-2C5F 9FFD-9FFF A7C0-A7CD A7D0-A7D1 A7D3 A7D5-A7DC A7F2-A7F4 AB69 10570-1057A 1057C-1058A
            1058C-10592 10594-10595 10597-105A1 105A3-105B1 105B3-105B9 105BB-105BC 105C0-105F3 10780-10785
            10787-107B0 107B2-107BA 10D4A-10D65 10D69 10D6F-10D85 10EC2-10EC4 10EFC 10F70-10F81 11071-11075
            11080-11081 110C2 1123F-11241 11380-11389 1138B 1138E 11390-113B5 113B7-113C0 113C2 113C5 113C7-113CA
            113CC-113CD 113D1 113D3 11740-11746 11AB0-11ABF 11BC0-11BE0 11F00-11F10 11F12-11F3A 11F3E-11F40
            12F90-12FF0 1342F 13441-13446 13460-143FA 16100-1612E 16A70-16ABE 16D40-16D6C 18CFF 1AFF0-1AFF3
            1AFF5-1AFFB 1AFFD-1AFFE 1B11F-1B122 1B132 1B155 1DF00-1DF1E 1DF25-1DF2A 1E030-1E06D 1E08F 1E290-1E2AD
            1E4D0-1E4EB 1E5D0-1E5ED 1E5F0 1E7E0-1E7E6 1E7E8-1E7EB 1E7ED-1E7EE 1E7F0-1E7FE 2A6DE-2A6DF 2B735-2B739
            2EBF0-2EE5D 31350-323AF""");
    static final BitSet LOWER_CASE = ranges("""
            19B 264 10FC 1C8A 2C5F A7C1 A7CD A7D1 A7D3 A7D5 A7D7 A7D9 A7DB A7F2-A7F4 AB69 10597-105A1 105A3-105B1
            105B3-105B9 105BB-105BC 10780 10783-10785 10787-107B0 107B2-107BA 10D70-10D85 1DF00-1DF09 1DF0B-1DF1E
            1DF25-1DF2A 1E030-1E06D""");
    static final BitSet UPPER_CASE = ranges("""
            1C89 2C2F A7C0 A7CB-A7CC A7D0 A7D6 A7D8 A7DA A7DC 10570-1057A 1057C-1058A 1058C-10592 10594-10595
            10D50-10D65""");
    static final BitSet PUNCTUATION_AND_SYMBOLS = ranges("""
            61D 888 1B4E-1B4F 1B7D-1B7F 20C0 2427-2429 2E53-2E5D 2FFC-2FFF 31E4-31E5 31EF FBC2 FD40-FD4F FDCF
            FDFE-FDFF 10D6E 10D8E-10D8F 10F86-10F89 113D4-113D5 113D7-113D8 116B9 11B00-11B09 11BE1 11F43-11F4F
            12FF1-12FF2 16D6D-16D6F 1CC00-1CCEF 1CD00-1CEB3 1CF50-1CFC3 1D1E9-1D1EA 1E5FF 1F6DC-1F6DF 1F774-1F776
            1F77B-1F7D9 1F7F0 1F8B2-1F8BB 1F8C0-1F8C1 1F979-1F9CC 1FA75-1FA7C 1FA87-1FA89 1FA8F-1FAC6 1FACE-1FADC
            1FADF-1FAE9 1FAF0-1FAF8 1FBCB-1FBEF""");

    /** Marks, numbers and formatting characters, which are graphic but in none of the classes above. */
    static final BitSet OTHER_GRAPHIC = ranges("""
            890-891 898-8D2 C3C ECE 1715 180F 1AC1-1ACB 1DFA 10D40-10D49 10D6A-10D6D 10EFD-10EFF 10F82-10F85 11070
            113CE-113D2 113E1-113E2 116D0-116E3 11BF0-11BF9 11F41-11F5A 13439-13455 1612F-16139 16AC0-16AC9
            16D70-16D79 1CCF0-1CCF9 1CF00-1CF2D 1CF30-1CF46 1D2C0-1D2D3 1E2AE 1E4EC-1E4F9 1E5EE-1E5FA""");

    private static final CaseRun[] CASE_RUNS = {
        new CaseRun(0x1C89, 0x1C8A, 1),
        new CaseRun(0x2C2F, 0x2C5F, 1),
        new CaseRun(0xA7C0, 0xA7C1, 1),
        new CaseRun(0xA7CB, 0x264, 1),
        new CaseRun(0xA7CC, 0xA7CD, 1),
        new CaseRun(0xA7D0, 0xA7D1, 1),
        new CaseRun(0xA7D6, 0xA7D7, 1),
        new CaseRun(0xA7D8, 0xA7D9, 1),
        new CaseRun(0xA7DA, 0xA7DB, 1),
        new CaseRun(0xA7DC, 0x19B, 1),
        new CaseRun(0x10570, 0x10597, 11),
        new CaseRun(0x1057C, 0x105A3, 15),
        new CaseRun(0x1058C, 0x105B3, 7),
        new CaseRun(0x10594, 0x105BB, 2),
        new CaseRun(0x10D50, 0x10D70, 22)
    };

    /** So many consecutive capitals, whose small letters are consecutive too. */
    private record CaseRun(int firstCapital, int firstSmall, int length) {}

    private UnicodeAdditions() {}

    /** The small letter of a capital whose pair is new. Any other character is returned as it is. */
    static int toLowerCase(int character) {
        if (UPPER_CASE.get(character)) {
            for (CaseRun run : CASE_RUNS) {
                if (character >= run.firstCapital && character < run.firstCapital + run.length) {
                    return character - run.firstCapital + run.firstSmall;
                }
            }
        }
        return character;
    }

    /** The capital of a small letter whose pair is new. Any other character is returned as it is. */
    static int toUpperCase(int character) {
        if (LOWER_CASE.get(character)) {
            for (CaseRun run : CASE_RUNS) {
                if (character >= run.firstSmall && character < run.firstSmall + run.length) {
                    return character - run.firstSmall + run.firstCapital;
                }
            }
        }
        return character;
    }

    private static BitSet ranges(String table) {
        BitSet members = new BitSet();
        for (String range : table.split("\\s", -1)) {
            String[] ends = range.split("-", -1);
            members.set(Integer.parseInt(ends[0], 16), Integer.parseInt(ends[ends.length - 1], 16) + 1);
        }
        return members;
    }
}
