voyage-lesson-race =
    ### The race
    Four routes run from Odesa to Gdańsk, and each player picks a different one. On your turn, roll the die, and your ship moves that many dots along its route. **The first to reach Gdańsk wins.** No exact roll is needed, and ships never block each other.

    A turn is one press of **Roll**, or `/voyage roll`. `/voyage course` has your ship sail to the finish by itself, and `/voyage course stop:True` ends that order.
voyage-lesson-wind =
    ### The wind
    With each roll the wind is spun: N, E, S or W, named for where it blows *from*. A **tailwind adds 2** to the roll, a **headwind takes 2 off**, and a side wind does nothing.
    - Heading south, N is the tailwind and S the headwind; W and E are side winds.
    - Heading south-east, N and W are tailwinds; S and E are headwinds.
voyage-lesson-wind-race = Only the heading to the first dot ahead counts. At zero or less, the ship stays where it is.
voyage-lesson-wind-free = Only the first step of your move counts, so you may set out with the wind and then turn. If a headwind cuts some open heading to nothing, you may stay put.
voyage-lesson-expedition =
    ### The expedition
    Your card lists 14 ports, and you start in one of them. Visit them in any order: a port is ticked off when your ship **ends its move** there, and earns a token. The starting port earns the first.

    {"**"}The first with { $goal } tokens wins.**
voyage-lesson-sailing =
    ### Sailing
    Roll, then move that many dots, in any of the eight directions, turning as you like. You must use the whole roll, unless you stop short in a port. Ships never block each other.
    - **Pick a port**, and the ship takes the shortest way: `/voyage sail to`.
    - Or **steer** dot by dot: `/voyage sail path:N NE E`.
    - Or give **standing orders**, and the ship rolls and sails by itself until you are needed: `/voyage course`. `/voyage course stop:True` ends them.
    - The chart wraps round: sail off its east edge, and you come back at the west. Land closes some headings, so a port may open to only one side.
voyage-lesson-cargo =
    ### Cargo
    A card names goods, where to load them and where to deliver them. End a move in the port, and the ship loads or unloads by itself. The hold takes one cargo.
    - Your first card is **mandatory** and earns **2 tokens**. The turn after you deliver it, you get another.
    - With an empty hold you may draw an offer before you roll. Refuse it, or accept it as your one **optional** cargo, for **1 token**. Deliver the two in either order.
    - An offer’s **detour** is how many more dots it takes to deliver both cargoes than the mandatory one alone.

    {"**"}The first with { $goal ->
        [one] { $goal } token
       *[other] { $goal } tokens
    } and at least { $needed ->
        [1] one mandatory cargo
       *[other] two mandatory cargoes
    } delivered wins.**
    -# In the picture, a ship in Cape Town must carry generators from Tromsø to Maputo, and has accepted chemicals from Singapore to Hamburg. Once it loads in Singapore, it draws nothing until Hamburg.
voyage-lesson-signs-race =
    ### Reading the chart
    The close-up shows the move just played, or in your panel your own ship. **World chart** shows every route, each with its own dashes.
    - A tag at the edge shows where the route leaves the picture, and how many dots are left to Gdańsk.
    - The chart wraps round: a route that leaves its east edge comes back at the west.
voyage-lesson-signs-free =
    ### Reading the chart
    The close-up shows the ship to move and the way to its next stop. **World chart** shows its whole course.
    - Stops are numbered in the quickest order, as in the text. One that is out of view has a tag at the edge; the first also gives the dots to it.
    - The ring round the ship is dark where a heading is closed. Havana, for one, opens only to the west.
    - After the roll, small rings mark the dots where the move may end. A white line is a move that you have not confirmed, and a glowing arrow is a hint: neither has been played.
voyage-lesson-signs-expedition = - A gold port with no number is on your card, but the quickest way to the goal leaves it out.
voyage-lesson-signs-cargo = - On the world chart, thin dashes join the ports of an offer. In the text, 📦 is the mandatory cargo and 🧺 the optional one; one that is aboard has no port before its arrow.
voyage-lesson-signs =
    - Each ship has its player’s mark. Ships sail along the thin lines between dots, and through the dashed blue channels. A red point on the coast is a port’s town.
    - The small world frames what the close-up shows. At the end a crown marks the winner, and a coin counts tokens.
voyage-lesson-signs-wind = - The arrow under the die is the wind. Its letter says where it blows from.
