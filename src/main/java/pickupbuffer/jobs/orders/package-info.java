/** The first job, by order id: keeps each order's latest version, and counts orders by flight. */
package pickupbuffer.jobs.orders;
