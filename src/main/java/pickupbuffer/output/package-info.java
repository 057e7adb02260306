/** The output folder: its layout, reading a published date, publishing, cleaning, and old formats. */
package pickupbuffer.output;
