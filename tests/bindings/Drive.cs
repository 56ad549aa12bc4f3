// Tries the packaged file. With a file of launches, it prints the carry and total of each instead.

using System;
using System.IO;
using System.Linq;
using Loftwire;

static class Drive
{
    static readonly Launch Shot = new Launch { SpeedMps = 67, VlaDeg = 12, HlaDeg = 1, SpinRpm = 2700, AxisDeg = -4 };
    static readonly Conditions Weather = new Conditions
    {
        Surface = Surface.Green, Firmness = Firmness.Firm, GustSeed = 7, TemperatureC = 10, AltitudeM = 900,
        HumidityPct = 20, PressureHpa = 910, WindMps = 5, WindFromDeg = 40, WindShear = 0.2, GustPct = 15,
        StimpFt = 12, DragScale = 1.1, LiftScale = 0.9, StartXM = 30, StartZM = -20, AimDeg = 25,
    };

    static void Main(string[] files)
    {
        if (files.Length == 0) TryPackage();
        else PrintBatches(files[0]);
    }

    static void PrintBatches(string file)
    {
        Launch[] launches = File.ReadLines(file)
            .Select(line => line.Split(' ').Select(double.Parse).ToArray())
            .Select(row => new Launch { SpeedMps = row[0], VlaDeg = row[1], HlaDeg = row[2], SpinRpm = row[3], AxisDeg = row[4] })
            .ToArray();
        foreach (Outcome each in Shots.SimulateBatch(launches).Concat(Shots.SimulateBatch(launches, Weather)))
            Console.WriteLine("{0:R} {1:R}", each.CarryM, each.TotalM);
    }

    static void TryPackage()
    {
        Require(Shots.Simulate(Shot, new Conditions()).Equals(Shots.Simulate(Shot)), "its defaults are the library's");
        Require(Thrown(() => Shots.Simulate(new Launch { VlaDeg = 91 })).Message.Contains("vla_deg"), "it names a refusal");
        using (var world = new World((x, z) => Math.Sin(x / 20), (x, z) => x < 100 ? Surface.Water : (Surface?)null))
        {
            GC.Collect();
            Ball ball = Shots.Path(Shot, null, world).At(3);
            ball.Velocity.X = -20;
            ShotPath back = Shots.PathFrom(ball, null, world);
            Require(back.At(3).Position.Equals(ball.Position), "a ball goes on from where it was");
            Require(back.Events().Last().Kind == EventKind.Water, "it meets the world's surface");
            Require(back.At(back.DurationS).Position.Equals(back.Outcome.Rest), "its path ends at rest");
            back.Dispose();
            Require(Thrown(() => back.At(0)) is ObjectDisposedException, "a path that is freed is not read");
        }
        var green = new Conditions { Surface = Surface.Green };
        var withCup = new World(cups: new[] { new Vec3(2, 0, 0) });
        Require(Shots.Simulate(new Launch { SpeedMps = 2.2, VlaDeg = 1 }, green, withCup).Holed, "a putt drops");
        var broken = new World((x, z) => { throw new IOException(); });
        Require(Thrown(() => Shots.Simulate(Shot, null, broken)) is IOException, "a callback's exception gets out");
    }

    static Exception Thrown(Action action)
    {
        try { action(); }
        catch (Exception error) { return error; }
        throw new Exception("nothing was thrown");
    }

    static void Require(bool kept, string promise)
    {
        if (!kept) throw new Exception("it is not so that " + promise);
    }
}
