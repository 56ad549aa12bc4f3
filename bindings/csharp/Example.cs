using Loftwire;

static class Example
{
    static void Main()
    {
        Outcome drive = Shots.Simulate(new Launch { SpeedMps = 67, VlaDeg = 12, SpinRpm = 2700 });
        System.Console.WriteLine("carry {0:F1} m, total {1:F1} m", drive.CarryM, drive.TotalM);
    }
}
