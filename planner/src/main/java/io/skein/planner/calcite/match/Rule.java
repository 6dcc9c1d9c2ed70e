package io.skein.planner.calcite.match;

import org.apache.calcite.plan.RelOptRule;
import org.apache.calcite.plan.RelRule;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.RelFactories;
import org.apache.calcite.tools.RelBuilderFactory;
import org.jspecify.annotations.Nullable;

/** A rewrite with a name: an operand pattern, preconditions in {@code matches}, and the new tree in {@code onMatch}. */
public abstract class Rule extends RelRule<Rule.Shape> {
    protected Rule(OperandTransform operands) {
        super(new Shape(operands, null, RelFactories.LOGICAL_BUILDER));
    }

    /** The pattern of a node with any inputs. */
    protected static OperandTransform node(Class<? extends RelNode> type) {
        return operand -> operand.operand(type).anyInputs();
    }

    /** The pattern of a node and its first input. */
    protected static OperandTransform node(Class<? extends RelNode> type, Class<? extends RelNode> input) {
        return operand -> operand.operand(type).oneInput(node(input));
    }

    /** All that configures one of our rules. */
    public record Shape(
            OperandTransform operandSupplier, @Nullable String description, RelBuilderFactory relBuilderFactory)
            implements Config {
        @Override
        public RelOptRule toRule() {
            throw new UnsupportedOperationException("a rule is made by its constructor");
        }

        @Override
        public Config withRelBuilderFactory(RelBuilderFactory factory) {
            return new Shape(operandSupplier, description, factory);
        }

        @Override
        public Config withDescription(@Nullable String text) {
            return new Shape(operandSupplier, text, relBuilderFactory);
        }

        @Override
        public Config withOperandSupplier(OperandTransform operands) {
            return new Shape(operands, description, relBuilderFactory);
        }
    }
}
