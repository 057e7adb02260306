package pickupbuffer.pipeline.platform;

/**
 * Sizes a job from its work and from the containers that its queue can give. Starting a container and its JVM takes
 * seconds, so a small job runs inside its application master, and a small cluster runs a few long tasks.
 */
final class ClusterPlanner {
    /**
     * What it takes to be given containers, to start their JVMs and to compile. A job pays it for maps and for
     * reducers.
     */
    private static final double START_SECONDS = 6;
    /** Even on a cluster with room to spare, a shorter task would be nearly all start. */
    private static final double SHORTEST_TASK_SECONDS = 1;
    /** A shorter task keeps about three cores busy, because the JIT compilers work beside it. */
    private static final double WARM_TASK_SECONDS = 15;

    private static final int CORES_OF_A_SHORT_TASK = 3;
    /** At the speeds in {@link Work}. A retry then costs under a minute even on a slow node. */
    private static final double LONGEST_TASK_SECONDS = 30;

    /** Hadoop's sort buffer holds about this share of its size before it spills. */
    private static final double SORT_BUFFER_FILL = 0.75;
    /** A task needs the rest of its heap for its own tables and blocks. */
    private static final double MAX_SORT_SHARE_OF_HEAP = 0.4;

    private static final int MIN_SORT_MEGABYTES = 8;
    private static final int MAX_SORT_MEGABYTES = 2000;
    private static final long MEGABYTE = 1 << 20;
    private static final int CONTAINERS_FOR_TWO_MASTERS = 40;

    private final int containers;
    private final int mapHeapMegabytes;

    /** The containers are those that the job's tasks could have at once. */
    ClusterPlanner(int containers, int mapHeapMegabytes) {
        this.containers = Math.max(1, containers);
        this.mapHeapMegabytes = mapHeapMegabytes;
    }

    /** Whether one core is done sooner than containers, which first have to start. */
    boolean isSmall(Work work) {
        double saved = work.coreSeconds - work.coreSeconds / Math.min(containers, tasksFor(work.coreSeconds));
        return saved <= 2 * START_SECONDS && work.coreSeconds <= LONGEST_TASK_SECONDS;
    }

    /**
     * Whether the queue is likely to admit only one application master at a time. By default they may have a tenth of
     * it.
     */
    boolean admitsOneMaster() {
        return containers < CONTAINERS_FOR_TWO_MASTERS;
    }

    /** Reducers have the smaller part of the work, and each one more makes every map's output a piece smaller. */
    int reducersFor(Work work) {
        return tasksFor(work.coreSeconds / 2);
    }

    JobPlan inContainers(Work work, int reducers) {
        int maps = tasksFor(work.coreSeconds);
        return new JobPlan(
                false,
                maps,
                splitBytes(work, maps),
                sortMegabytes(work, maps, mapHeapMegabytes),
                reducers,
                slowStart(maps));
    }

    /** The maps run one after another there, so more of them cost nothing. Each fits the sort buffer. */
    static JobPlan inApplicationMaster(Work work, int heapMegabytes) {
        double fitting = largestSortMegabytes(heapMegabytes) * SORT_BUFFER_FILL * MEGABYTE;
        int maps = (int) Math.max(1, Math.ceil((double) work.shuffleBytes / fitting));
        return new JobPlan(true, maps, splitBytes(work, maps), sortMegabytes(work, maps, heapMegabytes), 1, 1);
    }

    private int tasksFor(double coreSeconds) {
        int fewest = (int) Math.ceil(coreSeconds / LONGEST_TASK_SECONDS);
        if (fewest > containers) {
            // Whole waves leave no container idle at the end.
            return (fewest + containers - 1) / containers * containers;
        }
        int asShortTasks = Math.min(containers / CORES_OF_A_SHORT_TASK, (int) (coreSeconds / SHORTEST_TASK_SECONDS));
        int asWarmTasks = (int) Math.min(containers, coreSeconds / WARM_TASK_SECONDS);
        return Math.max(Math.max(1, fewest), Math.max(asShortTasks, asWarmTasks));
    }

    /** Reducers wait until the last wave of maps is under way or, with only one wave, until it is done. */
    private double slowStart(int maps) {
        return maps <= containers ? 1 : 1 - containers / (2.0 * maps);
    }

    private static long splitBytes(Work work, int maps) {
        return work.inputBytes / maps + 1;
    }

    private static int sortMegabytes(Work work, int maps, int heapMegabytes) {
        double needed = (double) work.shuffleBytes / maps / SORT_BUFFER_FILL / MEGABYTE;
        return (int) Math.max(MIN_SORT_MEGABYTES, Math.min(largestSortMegabytes(heapMegabytes), Math.ceil(needed)));
    }

    private static int largestSortMegabytes(int heapMegabytes) {
        return (int) Math.min(MAX_SORT_MEGABYTES, heapMegabytes * MAX_SORT_SHARE_OF_HEAP);
    }
}
