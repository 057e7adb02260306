/** The calculation, on the JDK alone: versions, the join, periods, eligibility and the weighted average. */
package pickupbuffer.rules;
