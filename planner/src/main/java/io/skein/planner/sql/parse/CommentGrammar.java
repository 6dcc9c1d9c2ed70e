package io.skein.planner.sql.parse;

import io.skein.core.catalog.Comments;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.RoutineStatement;
import io.skein.planner.sql.syntax.SequenceOptions;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** COMMENT ON. */
final class CommentGrammar {
    private CommentGrammar() {}

    static Definition comment(Tokens in) {
        in.expect("comment", "on");
        if (RoutineGrammar.acceptNoun(in)) {
            return new Definition.OfRoutine(new RoutineStatement.Comment(RoutineGrammar.reference(in), text(in)));
        }
        if (in.accept("column")) {
            SequenceOptions.Owner column = OptionGrammar.columnOfTable(in);
            return new Definition.Comment(
                    Definition.ObjectKind.TABLE,
                    Objects.requireNonNull(column.table()),
                    Comments.Part.COLUMN,
                    column.column().name(),
                    text(in));
        }
        if (in.accept("constraint")) {
            String name = in.identifier().name();
            in.expect("on");
            Definition.ObjectKind kind =
                    in.accept("domain") ? Definition.ObjectKind.DOMAIN : Definition.ObjectKind.TABLE;
            return new Definition.Comment(kind, in.qualifiedName(), Comments.Part.CONSTRAINT, name, text(in));
        }
        return new Definition.Comment(
                DefinitionGrammar.objectKind(in, "COMMENT ON"), in.qualifiedName(), Comments.Part.WHOLE, "", text(in));
    }

    private static @Nullable String text(Tokens in) {
        in.expect("is");
        String text = in.accept("null") ? "" : in.expect(Token.Kind.STRING);
        return text.isEmpty() ? null : text;
    }
}
