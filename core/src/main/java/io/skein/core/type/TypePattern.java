package io.skein.core.type;

/** What a function's signature names: one type, or a family of them. */
public sealed interface TypePattern permits SqlType, TypePattern.Polymorphic {
    /** Stands for a type that each call decides. */
    enum Polymorphic implements TypePattern {
        /** Any type, whatever the other arguments are. */
        ANY,
        /** The common type of all {@code ELEMENT} arguments and of the elements of all {@code ARRAY} ones. */
        ELEMENT,
        /** As {@link #ELEMENT}, but that type must be an enum. */
        ENUM,
        /** An array of {@link #ELEMENT}. */
        ARRAY
    }
}
