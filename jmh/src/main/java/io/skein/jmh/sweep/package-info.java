/**
 * The sweep times every function and each kind of frame, join, write and client call beside a peer, to find the work at
 * which Skein is slow.
 *
 * <p>{@code FunctionCases} makes cases from the function registry, and {@code StatementCases} and {@code ClientCases} list
 * the others. All of them read the {@code SampleTable}. {@code Sweep} has JMH time each case on Skein and then on its peer,
 * and {@code SweepReport} ranks the results.
 */
@NullMarked
package io.skein.jmh.sweep;

import org.jspecify.annotations.NullMarked;
