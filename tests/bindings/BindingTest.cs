// Runs each public method of `BindingTest`. With --layouts it prints C that asserts the layout of each struct instead.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Tiltyard;

static class BindingTest
{
    const string Swordsman = "{\"kind\": \"fighter\", \"weapon\": \"sword\", \"team\": \"blue\", \"health\": 9000}";
    const string Bot = "{\"kind\": \"fighter\", \"weapon\": \"mace\", \"behaviour\": \"bot\", \"team\": \"red\"}";

    static readonly TiltyardNameId attack = TiltyardRuntime.NameId("attack"), focus = TiltyardRuntime.NameId("focus");

    static string PathOf(string project) =>
        Path.Combine(Environment.GetEnvironmentVariable("TILTYARD_BUNDLES"), project, "game.tybundle");

    static TiltyardBundle Open(string project = "crowd-brawl") => TiltyardBundle.Open(PathOf(project));

    static TiltyardVec3 At(double x, double y, double z) => new TiltyardVec3(x, y, z);

    static void Same<T>(T actual, T expected)
    {
        if (!Equals(actual, expected)) throw new Exception($"Expected {expected}, and got {actual}.");
    }

    static void Near(double actual, double expected, double within = 1e-9)
    {
        if (!(Math.Abs(actual - expected) <= within)) throw new Exception($"Expected {expected}, and got {actual}.");
    }

    static T Throws<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T exception) { return exception; }
        throw new Exception($"Expected a {typeof(T).Name}.");
    }

    static void Run(TiltyardWorld world, int ticks)
    {
        while (ticks-- > 0) world.Step();
    }

    /// <summary>A level floor.</summary>
    sealed class Floor : ITiltyardLevel
    {
        public double Height;
        public int Calls;
        public Exception Failure;

        double Clearance(ref TiltyardLevelQuery query, ref TiltyardLevelHit hit)
        {
            ++Calls;
            if (Failure != null) throw Failure;
            hit.Normal = At(0, 1, 0);
            hit.Point = At(query.Shape.From.X, Height, query.Shape.From.Z);
            return Math.Min(query.Shape.From.Y, query.Shape.To.Y) - query.Shape.Radius - Height;
        }

        public bool Raycast(ref TiltyardLevelQuery query, ref TiltyardLevelHit hit) => Sweep(ref query, ref hit);

        public bool Sweep(ref TiltyardLevelQuery query, ref TiltyardLevelHit hit) =>
            query.Move.Y < 0 && (hit.Fraction = Math.Max(0, Clearance(ref query, ref hit)) / -query.Move.Y) <= 1;

        public bool Overlap(ref TiltyardLevelQuery query, ref TiltyardLevelHit hit) =>
            (hit.Depth = -Clearance(ref query, ref hit)) >= 0;
    }

    /// <summary>All that a game might do on a tick.</summary>
    sealed class Game
    {
        readonly TiltyardWorld world;
        readonly TiltyardActorId hero;
        readonly TiltyardJointPose[] head = new TiltyardJointPose[1];
        TiltyardActorState[] actors;
        TiltyardEventData[] events;
        TiltyardLayer[] layers = new TiltyardLayer[32];
        TiltyardJointState[] joints;
        TiltyardHeldWeapon[] weapons;
        TiltyardWindow[] windows;
        TiltyardRoutePoint[] points;
        byte[] snapshot = new byte[1 << 16];

        public readonly Floor Floor = new Floor();
        public int Hits, Letters;

        public Game(TiltyardBundle bundle)
        {
            world = bundle.CreateEmptyWorld();
            world.SetLevel(Floor, true);
            hero = world.Spawn(Swordsman);
            for (int i = 0; i < 7; ++i) world.Spawn(Bot, At(i - 3, 0, 3), 180);
            head[0] = new TiltyardJointPose { Joint = world.FindJoint(hero, "head") };
            head[0].Transform.Position.Y = 1.6;
            events = new TiltyardEventData[64];
        }

        public void Tick()
        {
            world.Place(hero, new TiltyardPlacement { Mode = TiltyardMovementMode.Ground, Position = world.GetMotion(hero).RootMotion });
            world.SetInput(hero, new TiltyardInput { Block = world.Tick % 200 > 150 });
            world.SetButton(hero, attack, world.Tick % 20 == 0);
            world.SetPose(hero, head, 1);
            world.Damage(hero, new TiltyardDamage { Amount = 0.1 });
            world.ChangeMeter(hero, focus, -0.1);
            int length = world.Save(ref snapshot);
            world.Step();
            ulong checksum = world.GetChecksum();
            world.Restore(snapshot, length);
            world.Step();
            if (world.GetChecksum() != checksum) throw new Exception("A rollback diverged.");

            for (int i = world.GetEvents(ref events); i-- > 0;)
            {
                Hits += events[i].Kind == TiltyardEventKind.Hit ? 1 : 0;
                Letters += events[i].NameText.Length;
            }
            for (int i = world.GetActors(ref actors); i-- > 0;)
            {
                TiltyardActorId id = actors[i].Id;
                world.GetTransform(id, 0.5);
                world.GetPose(id, 0.5, TiltyardSpace.Parent, ref joints);
                world.GetWeapons(id, 0.5, ref weapons);
                world.GetWindows(id, ref windows);
                world.GetRoute(id);
                world.GetRoutePoints(id, ref points);
                world.GetLayers(id, 0.5, ref layers);
                Letters += layers[0].ClipName.Length + world.GetMove(id).AttackName.Length + world.GetMeter(id, focus).Name.Length;
            }
            world.LockOn(hero, actors[1].Id);
        }
    }

    public static void ATickMakesNoGarbage()
    {
        const int ticks = 1000;
        var bundle = Open();
        var earlier = new Game(bundle); // It meets every name for the first time.
        for (int i = 0; i <= ticks; ++i) earlier.Tick();

        var game = new Game(bundle);
        game.Tick(); // It makes the arrays.
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < ticks; ++i) game.Tick();
        long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        GC.KeepAlive(new byte[1]);
        Same(GC.GetAllocatedBytesForCurrentThread() - before > garbage, true); // The counter sees the smallest array.
        Console.WriteLine($"     {garbage} bytes in {ticks} ticks, with {game.Hits} hits and {game.Floor.Calls} callbacks");
        Same(garbage, 0L);
        Same(game.Hits > 10 && game.Floor.Calls > ticks && game.Letters > ticks, true);
    }

    public static void ItPlaysAsPinned()
    {
        string pinned = Path.Combine(Environment.GetEnvironmentVariable("TILTYARD_ROOT"), "tests/platforms/pinned.txt");
        TiltyardWorld world;
        using (var bundle = TiltyardBundle.Load(File.ReadAllBytes(PathOf("scenes")))) world = bundle.CreateWorld("hunt");
        while (!world.Finished) world.Step();
        Same(File.ReadLines(pinned).Single(line => line.EndsWith("scenes: hunt")).Substring(17),
            $"{world.GetChecksum():x16} {world.Tick} scenes: hunt");
    }

    public static void AStructOutlivesItsWorld()
    {
        var hits = new List<TiltyardEventData>();
        TiltyardMoveState move = default(TiltyardMoveState);
        using (var bundle = Open())
        using (var world = bundle.CreateEmptyWorld())
        {
            TiltyardActorId hero = world.Spawn(Swordsman);
            TiltyardActorId pell = world.Spawn("{\"name\": \"мишень\", \"kind\": \"dummy\"}", At(0, 0, 1.1));
            world.SetButton(hero, attack, true);
            TiltyardEventData[] events = null;
            while (hits.Count == 0 && world.Time < 1)
            {
                world.Step();
                int count = world.GetEvents(ref events);
                hits.AddRange(events.Take(count).Where(each => each.Kind == TiltyardEventKind.Hit));
            }
            move = world.GetMove(hero);
            Same(hits.Single().Target, pell);
            Same(world.GetName(pell), "мишень");
            Same(world.Find("мишень"), pell);
            Same(world.GetEventJson(0).Contains("мишень"), true);
            Same(world.GetEventJson(99), null);
            Near(world.GetState(pell).Health, 100 - 12);
        }
        Near(hits[0].Amount, 12);
        Same(move.AttackName, "slash 1");
    }

    public static void ARefusalIsAnException()
    {
        Same(Throws<TiltyardException>(() => TiltyardBundle.Open("nowhere")).Status, TiltyardStatus.CannotRead);
        Same(Throws<TiltyardException>(() => TiltyardBundle.Load(new byte[0])).Status, TiltyardStatus.BadBundle);
        var world = Open().CreateEmptyWorld();
        Same(Throws<TiltyardException>(() => world.Spawn("{\"kind\": \"fighter\", \"weapon\": \"Säge\"}")).Message,
            "No weapon is named \"Säge\".");
        byte[] snapshot = null;
        int length = world.Save(ref snapshot);
        Same(Throws<TiltyardException>(() => world.Restore(snapshot, length - 1)).Status, TiltyardStatus.BadSnapshot);
        Same(Throws<TiltyardException>(() => Open("duel").LoadWorld(snapshot, length)).Status, TiltyardStatus.OtherBundle);
        Throws<ArgumentOutOfRangeException>(() => world.Restore(snapshot, snapshot.Length + 1));
        world.Dispose();
        world.Dispose();
        Throws<ObjectDisposedException>(world.Step);
        Throws<InvalidOperationException>(new TiltyardWorld().Step);
    }

    public static void ACopyKeepsTheGamesLevel()
    {
        var floor = new Floor { Height = -2 };
        var original = Open().CreateEmptyWorld();
        original.SetLevel(floor, true);
        TiltyardActorId hero = original.Spawn(Swordsman);
        var world = original.Copy();
        original.SetLevel(null);
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Run(world, 90);
        Run(original, 90);
        Near(world.GetState(hero).Position.Y, -2, 0.01);
        Near(original.GetState(hero).Position.Y, 0, 0.01);

        floor.Failure = new FormatException();
        Same<Exception>(Throws<FormatException>(() => Run(world, 5)), floor.Failure);
        floor.Failure = null;
        world.Step();
    }

    public static void ItOrdersAndReloads()
    {
        var bundle = Open();
        var world = bundle.CreateEmptyWorld();
        TiltyardActorId hero = world.Spawn(Swordsman);
        world.Place(hero, new TiltyardPlacement { Position = At(1, 0, 2), Yaw = 90, Teleport = true });
        world.Equip(hero, TiltyardRuntime.NameId("mace"));
        world.Step();
        Same(world.GetState(hero).Placed, true);
        Near(world.GetTransform(hero).Rotation.Y, Math.Sqrt(0.5));
        world.Release(hero);
        world.Order(hero, "{\"walk\": true}");
        world.SetGoal(hero, At(1, 0, 6));
        world.Reload(bundle);
        Run(world, 2);
        Same(world.GetRoute(hero).Status, TiltyardRouteStatus.UnderWay);
        Near(world.GetRoute(hero).Remaining, 4, 0.05);
        Same(world.GetState(hero).Weapon, TiltyardRuntime.NameId("mace"));
        world.Despawn(hero);
        world.Step();
        Same(Throws<TiltyardException>(() => world.GetState(hero)).Status, TiltyardStatus.UnknownName);
        Same(bundle.HasChanged(PathOf("crowd-brawl")), false);
        Same(bundle.HasChanged(PathOf("duel")), true);
    }

    public static void ItAsksSingleQuestions()
    {
        var bundle = Open();
        Same(string.Join(",", bundle.GetNames(TiltyardItemKind.Weapon)), "sword,mace,hammer");
        Same(bundle.GetScenarios()[0], "brawl");
        var cell = new TiltyardCell { Weapon = "sword", Stance = "normal", Physics = "ground" };
        Same(bundle.ChooseAttack(cell).Name, "slash 1");
        Same(bundle.ChooseMove(cell, "heavy").Name, "dash");
        Same(bundle.ChooseGuard(cell).Name, "front");
        Same(Open("scenes").WinnerAt(At(-7, 1, 7)).Name, "stream");
        Same(bundle.WinnerAt(At(0, 1, 0)).Name, null);

        var post = new TiltyardCapsule { From = At(1, 0, 0), To = At(1, 3, 0), Radius = 0.2 };
        var sweep = new TiltyardSweep { Weapon = "sword", Target = post };
        sweep.To.Position.X = 2;
        Near(bundle.SweepBlade(sweep).Fraction, 0.4, 0.02);
        Same(bundle.MoveBlocked(0.3, 0.6, At(1, 2, 0)), false);
        Same(bundle.MoveBlocked(0.3, 0.6, At(1, 2, 0), bodies: new[] { post }), true);
        Same(bundle.ScaleObstacle(0.3, 0.6, At(0, 3, 0), At(1, 3, 0), bodies: new[] { post }).Over, true);
        Near(TiltyardRuntime.SpeedLimit(At(1, 0, 0), 9, At(0, 2, 0), 0, 0.99).Y, 2);
        Near(TiltyardRuntime.WrongDirectionBraking(At(1, 0, 0), At(1, 0, 0), 1), 0);
    }

    static void PrintLayouts()
    {
        Console.WriteLine("#include <tiltyard.h>\ntypedef struct { double x, y, z, w; } TiltyardQuat;");
        foreach (Type type in typeof(TiltyardWorld).Assembly.GetTypes().Where(each => each.IsValueType && each.Name.StartsWith("Tiltyard")))
        {
            Console.WriteLine($"_Static_assert(sizeof({type.Name}) == {SizeOf(type)}, \"{type.Name}\");");
            if (type.IsEnum) continue;
            foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
            {
                string member = char.ToLowerInvariant(field.Name[0]) + field.Name.Substring(1);
                Console.WriteLine($"_Static_assert(offsetof({type.Name}, {member}) == {Marshal.OffsetOf(type, field.Name)} && " +
                    $"sizeof((({type.Name}*)0)->{member}) == {SizeOf(field.FieldType)}, \"{type.Name}.{member}\");");
            }
        }
    }

    static int SizeOf(Type type) => Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);

    static int Main(string[] arguments)
    {
        if (arguments.Contains("--layouts"))
        {
            PrintLayouts();
            return 0;
        }
        int failures = 0;
        foreach (MethodInfo test in typeof(BindingTest).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            try
            {
                test.Invoke(null, null);
                Console.WriteLine($"PASS {test.Name}");
            }
            catch (TargetInvocationException exception)
            {
                Console.WriteLine($"FAIL {test.Name}: {exception.InnerException}");
                ++failures;
            }
        }
        return failures;
    }
}
