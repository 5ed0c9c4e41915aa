voyage-lesson-race =
    ### The race
    Each player picks a route from Odesa to Gdańsk. **Roll**, and your ship moves that many dots. **The first in Gdańsk wins.** No exact roll is needed, and ships never block each other.
    `/voyage course` sails it all for you.
voyage-lesson-wind =
    ### The wind
    Each roll spins a wind, named for where it blows *from*. A **tailwind adds 2**, a **headwind takes 2 off**, and a side wind does nothing. A diagonal heading has two tailwinds and two headwinds.
voyage-lesson-wind-race = Only the heading to the next dot counts. At zero or less, the ship stays put.
voyage-lesson-wind-free = Only your first step counts. If the wind cuts an open heading to nothing, you may stay put.
voyage-lesson-expedition =
    ### The expedition
    Your card lists 14 ports, and you start in one. Visit them in any order: finding a short way is the game. Each earns a token when your ship **ends its move** there, and the starting port earns the first.
    {"**"}The first with { $goal } tokens wins.**
voyage-lesson-sailing =
    ### Sailing
    Roll, then move that many dots in any of the eight directions, turning as you like. Use the whole roll, unless you stop short in a port. Ships never block each other.
    - **Pick a port**, and the ship takes the shortest way. Or **Steer** dot by dot. `/voyage sail` does both.
    - Ships sail along the thin lines and through the dashed blue channels, so a port may open to only one side.
    - The chart wraps round: sail off its east edge, and you come back at the west.
voyage-lesson-route =
    ### Your route
    Press **Route**, on your turn or off, and tap your ports in the order that you want. Those that you leave out follow, nearest first. The chart shows the length, and only you see it.
    Under **standing orders** the ship rolls and sails your route by itself. `/voyage course` gives them, and its `stop` option ends them.
    After the game, **Review** sets each route beside the best tour.
voyage-lesson-cargo =
    ### Cargo
    A card names goods, and where to load and deliver them. End a move in the port, and the ship loads or unloads. The hold takes one cargo.
    - Your first card is 📦 **mandatory**, for **2 tokens**. The turn after you deliver it, you get another.
    - With an empty hold you may draw an offer before you roll. Refuse it, or accept it as your one 🧺 **optional** cargo, for **1 token**. Deliver the two in either order.

    {"**"}The first with { $goal ->
        [one] { $goal } token
       *[other] { $goal } tokens
    } and at least { $needed ->
        [1] one mandatory cargo
       *[other] two mandatory cargoes
    } delivered wins.**
voyage-lesson-cargo-example =
    ### Two cargoes
    A ship in Cape Town must carry generators from Tromsø to Maputo. It accepts chemicals from Singapore to Hamburg. Once it loads in Singapore, it draws nothing until Hamburg.
    An offer’s **detour** is the dots that it adds.
voyage-lesson-cargo-orders =
    ### Route and orders
    With two cargoes to fetch, **Route** says which goes first. Only you see your choice. Without one, the nearer goes first.
    Under **standing orders** the ship rolls and sails by itself. You say whether it asks you about offers, takes them or skips them, and how long a detour may be. `/voyage course` gives orders, and its `stop` option ends them.
voyage-lesson-signs-race =
    ### Reading the chart
    The close-up shows the move just played, or in your panel your own ship. A tag at its edge gives the dots left to Gdańsk. **World chart** shows every route. One that leaves the east edge comes back at the west.
voyage-lesson-signs-free =
    ### Reading the chart
    The close-up shows the ship to move, and **World chart** every ship. Gold ports are that ship’s. Numbers follow your own route, so others see them only when you have no choice.
