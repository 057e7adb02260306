/** The calculation, with no Hadoop in it: versions, the join, periods, eligibility and the weighted average. */
package pickupbuffer.rules;
