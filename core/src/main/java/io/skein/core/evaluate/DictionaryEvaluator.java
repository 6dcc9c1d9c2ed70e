package io.skein.core.evaluate;

import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import org.jspecify.annotations.Nullable;

/** Answers a test of one string column from its answers for the column's dictionary, when there is a small one. */
final class DictionaryEvaluator implements Evaluator {
    private final int column;
    private final Evaluator test;
    private final LongVector answers = new LongVector();
    private final LongVector result = new LongVector();
    private @Nullable Dictionary answered;

    DictionaryEvaluator(int column, Evaluator test) {
        this.column = column;
        this.test = test;
    }

    @Override
    public Vector evaluate(Batch batch) {
        BytesVector values = (BytesVector) batch.column(column);
        Dictionary dictionary = values.dictionary();
        if (dictionary == null || values.hasNulls() || (dictionary != answered && dictionary.size() > batch.size())) {
            return test.evaluate(batch);
        }
        if (dictionary != answered) {
            Vector[] columns = new Vector[column + 1];
            columns[column] = dictionary.values();
            answers.reset(dictionary.size());
            answers.copyRange(0, test.evaluate(new Batch(columns).withSize(dictionary.size())), 0, dictionary.size());
            answered = dictionary;
        }
        result.gather(answers, values.codes(), batch.size());
        return result;
    }
}
