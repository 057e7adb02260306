/** What the product computes, free of files and Hadoop. The jobs and the analysis only call this. */
package pickupbuffer.rules;
