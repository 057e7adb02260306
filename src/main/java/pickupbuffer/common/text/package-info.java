/** How users' text and our numbers are shown: quoted, masked and formatted. */
package pickupbuffer.common.text;
