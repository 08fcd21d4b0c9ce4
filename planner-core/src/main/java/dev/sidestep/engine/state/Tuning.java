package dev.sidestep.engine.state;

/**
 * The numbers that decide how agents behave. None is a setting. Lengths are in the agent's radii, speeds are shares of
 * its preferred one, and times are in beats: a beat is 5.6 radii at that speed, or one second for a walker.
 */
public final class Tuning {
    // Progress

    /** Radii. Less than this is neither progress, nor a target's having moved. */
    public final double noticeableMove = 0.5;

    /** Speed. Slower than this is standing, to the eye. */
    public final double atRest = 0.08;

    /** A share of the wanted progress. Denied more of it, an agent is held up. */
    public final double heldUp = 0.6;

    /** The same near walls, where there is no room for the force to sort things out. */
    public final double heldUpByWalls = 0.3;

    /** The same. Denied more, an agent is blocked, and the force will not free it even in the open. */
    public final double blocked = 0.9;

    /** Radii. With no wall this near, an agent is in the open. */
    public final double openGround = 16;

    /** Beats over which frustration and veering follow their causes, so that neither flickers. */
    public final double memory = 0.4;

    // Walking

    /** Beats between two looks along the route, at most. A look costs several rays. */
    public final double lookPeriod = 0.28;

    /** Squared speed for each radius left: a stop from full speed takes three radii, and has no jolt. */
    public final double braking = 0.35;

    /** Radii. This near its goal an agent fits into any gap, and ranks below those bound further in. */
    public final double homing = 6;

    /** Radii. Held up this near the end of a route that has no exact goal, an agent stops. */
    public final double looseEnd = 12;

    /** Radii of room that a lone agent gives a corner. */
    public final double berth = 0.6;

    /** Radii. In a crowd each takes a lane of its own up to this far out, so that a street's width is used. */
    public final double laneSpread = 9;

    /** Radii within which others make a crowd. */
    public final double crowdRange = 8;

    /** Agents. With so many near, lanes spread all the way. */
    public final int fullCrowd = 6;

    /** Radians a beat at which the heading follows the velocity, at full speed. */
    public final double turnRate = 7;

    /** The tangent of 25 degrees. A sharper turn in one step is a swerve. */
    public final double swerve = 0.466;

    /** Speed to which an agent slows to swerve straight back, so that it does not zigzag. */
    public final double swervingSpeed = 0.25;

    /** The share of a limit on acceleration that braking plans with, so that some is left to correct with. */
    public final double brakingShare = 0.6;

    // The force

    /** Radii of gap within which collisions are foreseen. */
    public final double sight = 7;

    /** Beats for which a cruising agent's force may serve a second step. It looks three beats ahead, so this is soon enough. */
    public final double forceLife = 0.04;

    /** Radians by which every force is turned, so that all pass on the right. */
    public final double twist = 0.2;

    /** In a walker's metres per second squared: about what legs can do. */
    public final double mostForce = 9;

    /** Beats in which a free agent gets back to the velocity that it wants. */
    public final double relaxation = 0.5;

    /** The same for one that is held up or stopping. */
    public final double quickRelaxation = 0.12;

    /** Radii from the centre within which walls are heeded. */
    public final double wallSight = 3;

    /** Radii within which the nearest wall is sought, so that an agent in the open need seldom look. */
    public final double wallSurvey = 200;

    // The ordered pass

    /** Beats in which an agent may close a gap. Less packs queues solid, and more leaves doors half used. */
    public final double headway = 0.25;

    /** The share of it that is kept round an exit. With all of it, a third fewer get out in a second. */
    public final double exitHeadway = 0.3;

    /** Radii left between agents on the move, which keeps arches from forming. */
    public final double margin = 0.3;

    /** How much more it counts to make room than to go as wanted. With less, a wedged agent does not back out. */
    public final double firmness = 40;

    /** Beats over which an agreed velocity takes hold, so that nobody shakes. */
    public final double smoothing = 0.04;

    /** Beats that an agent stays in the pass after its last contact. */
    public final double linger = 0.3;

    /** Speed. Less is no push, and twice this is no failure to make room. */
    public final double trifle = 0.05;
    /** The cosine within which one that is ahead counts as going an agent's way, and so chooses before it. */
    public final double sameWay = 0.3;

    // Lanes
    /** Radii of gap within which oncoming agents make an agent veer. The widest veer is 45 degrees. */
    public final double laneSight = 6;
    /** A cosine. Those that go less an agent's way than this count as oncoming, so crossing streams form stripes. */
    public final double oncoming = 0.3;
    /** The share of its veer that an agent keeps where it has a side of the street to keep to. */
    public final double veerInLane = 0.3;
    /** Radii by which an agent's centre is kept right of the middle of a two-way street. */
    public final double median = 1.5;
    /** How much more it counts to keep to that side than to go as wanted. Making room counts for more still. */
    public final double laneFirmness = 10;
    /** Speed at which an agent gets back to its side, at most. */
    public final double laneReturn = 0.7;
    /** Radii of room that an agent gives a corner on its left, for those who come round it the other way. */
    public final double passingBerth = 4;

    // Gathering

    /** Times the root of the summed squared radii. The tightest packing needs 1.05. */
    public final double gatherRing = 1.3;

    /** How much further out than that a member may be moved before it walks back. */
    public final double gatherSlack = 1.12;

    /** Beats of knocking after which an agent makes do with one more radius. Twice as long gives eight. */
    public final double gatherPatience = 6;

    /** Radii by which a member of a squad may be off its slot. */
    public final double dressing = 0.4;

    /** The distance between two stations or slots, over what their agents need. */
    public final double elbowRoom = 1.04;

    // Traffic

    /** Half a gap's width, in radii. Two agents need 2 to pass at all, and this to do it in their stride. */
    public final double oneLane = 2.6;

    /** Half a gap's width, in radii, beyond which no queue forms. */
    public final double widestBottleneck = 7;

    /** Radii. Between one-lane places that are nearer, there is no room to wait. */
    public final double waitingRoom = 7;

    /** Radii. A longer passage that has crossed one junction ends at the next: holding a whole maze would keep everyone out. */
    public final double longPassage = 30;

    /** Radii short of a passage at which agents wait, and keep off its exit. */
    public final double holdBack = 5;

    /** Radii of route that each waiting agent adds to a queue. */
    public final double queueSpacing = 1.5;
    /** Beats for which a direction keeps a passage that others wait for, besides the time to walk it. */
    public final double turn = 10;

    /** Beats that each agent planned the same way through a lane adds to a route. */
    public final double tollWith = 1;

    /** The same for each that is planned the other way through one lane. */
    public final double tollAgainst = 3;

    /** Beats between two looks for a better route. */
    public final double reviewPeriod = 3;

    /** Beats that a new route must save. Each change adds as much again, so that nobody flips to and fro. */
    public final double leastGain = 3;

    // Joint plans

    /** Beats of conflict that gets nobody anywhere, after which a joint plan is sought. */
    public final double patience = 1.5;

    /** Agents. Each so many near it add that patience again, as a crowd gets on in fits and starts. */
    public final double company = 4;
    /** The most that its patience is multiplied by. */
    public final double mostPatience = 6;
    /** Standing places in the first region. Each failure doubles them. */
    public final int firstPlaces = 32;

    /** Agents in the first group. Each failure doubles them. */
    public final int firstMembers = 4;

    /** Joint plans that may fail to help an agent before it is stuck. */
    public final int mostAttempts = 8;

    /** Beats after which a stuck agent tries again, unless it is known that there is no way. */
    public final double retry = 10;

    // Time gaps

    /** Radii between the centres of two who stand in a queue. */
    public final double standing = 2.8;

    /** Radii to either side within which one ahead is in the way of an agent at full speed. */
    public final double laneWidth = 2.2;

    /** Radii that this grows by as the agent slows to a stop: people sway more the slower they walk. */
    public final double sway = 1;

    /** The cosine within which another goes an agent's way, and is followed. The rest are only avoided. */
    public final double sameStream = 0.8;

    /** Speed that a time gap always allows, so that it can never lock anyone. */
    public final double shuffle = 0.08;

    /** Speed to which an agent slows while somebody near comes the other way. No gap is kept to those, or both would stop. */
    public final double passingPace = 0.7;

    /** Speed that it gives up to keep right then, for each unit of a turn's tangent. So lanes form. */
    public final double keepRight = 0.3;

    /** How much further off others make a crowd for one that keeps a gap, and how much wider it may then take a corner. */
    public final double spaciousness = 1.6;

    /** Time gaps for which it remembers being slowed. It takes a corner wider by as far as it could have walked meanwhile. */
    public final double grudge = 30;

    /** The least share of that which it takes. The inside of the bend fills by itself. */
    public final double innerLane = 0.3;

    /** The tangent of the most that an agent turns from its way for more room. */
    public final double widestTurn = 0.8;

    /** Speed that a turn must gain, for each unit of its tangent. */
    public final double turnEffort = 0.08;

    /** Time gaps between two looks at those ahead, at most. */
    public final double glance = 0.26;

    /** Time gaps over which a turn takes hold. */
    public final double turnLag = 0.55;

    /** Beats between two looks for a better route by one that keeps its gap, and so is slowed in any crowd. */
    public final double queueReview = 10;

    /** Beats without progress for which one that keeps its gap is only queueing. The first of a queue has less patience. */
    public final double queuePatience = 20;

    // Moving obstacles

    /** Steps. An obstacle that is moved again within so many keeps moving, and one that is not has come to rest. */
    public final int restingSteps = 8;

    /** Beats ahead that an agent looks for them. It takes about this long to get out of a cart's lane. */
    public final double foresight = 2.5;

    /** Speed that an agent gives up to put off a collision from half that time to all of it. */
    public final double caution = 3;

    /** How much a change of velocity counts, beside one from the wanted. It keeps an agent to the side that it chose. */
    public final double steadiness = 0.3;

    // Planning

    /** Units of work in a step, each about one expanded node, unless the host sets another budget: 1 to 2 ms. */
    public final int workBudget = 6000;

    /** Units that stepping a cruising agent costs. What sleeping agents leave unused is added to the usual budget. */
    public final double idleWork = 0.3;

    /** The share of the budget that joint plans may take. */
    public final double jointShare = 2.0 / 3;

    /** Units after which a search is dear, and lets others by. Nine in ten take less on a large map. */
    public final int dearSearch = 3000;

    /** Agents with no path, beyond which each gets a rough one first. Thorough ones for so many take about a second. */
    public final int rush = 600;

    /** Steps for which fewer may be kept waiting before that: in a press, tolls make a thorough search dear. */
    public final int rushAfter = 12;

    /** Steps over which those in a rush set off by turns, or waking them all would be a spike of its own. */
    public final int wakingSteps = 3;

    /** Radii of a rough route that are entered in the traffic. It has been replaced by the time that they are walked. */
    public final double roughSurvey = 100;

    /** A share of the way left. A far goal or target must move further before the route to it is out of date. */
    public final double pursuitSlack = 0.15;

    /** Radii. An edit this near a route may change the bottlenecks on it. */
    public final double routeMargin = 5;

    /** A share of the way left. An opening that could not make it shorter than this is not worth a search. */
    public final double worthwhileShortcut = 0.95;
}
