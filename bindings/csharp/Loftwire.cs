// Loftwire's ball physics for Unity, Godot .NET and any other C#. MIT licence. See docs/libraries.md.
// It needs loftwire.dll or libloftwire.so where the program finds native libraries.
//
// Lengths are in metres. The x axis runs down the range, y is up and z is to the right, and angles are positive to the
// right. A value that is out of range throws an ArgumentException that names it.

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Loftwire
{
    public enum Surface { Firm, Fairway, FairwaySoft, Rough, Green, Sand, Water, Tee, Path, Fringe, FirstCut, DeepRough }
    public enum Firmness { Soft, Normal, Firm }
    public enum Phase { Flight, Bounce, Roll }
    public enum EventKind { Apex, Bounce, Roll, Rest, Water, Holed }

    [StructLayout(LayoutKind.Sequential)]
    public struct Vec3
    {
        public double X, Y, Z;

        public Vec3(double x, double y, double z) { X = x; Y = y; Z = z; }
    }

    /// <summary>How the ball leaves the club, as a launch monitor reports it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Launch
    {
        internal int Size;
        public double SpeedMps, VlaDeg, HlaDeg, SpinRpm, AxisDeg;
    }

    /// <summary>All else that decides a shot. A new one has the defaults of the server.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public sealed class Conditions
    {
        internal int Size = Marshal.SizeOf(typeof(Conditions));
        public Surface Surface = Surface.Fairway;
        public Firmness Firmness = Firmness.Normal;
        public int GustSeed;
        public double TemperatureC = 25, AltitudeM, HumidityPct = 50;
        /// <summary>Where the ball is, or 0 to go by the altitude.</summary>
        public double PressureHpa;
        public double WindMps;
        /// <summary>From 0 is a headwind along x, and from 90 it blows from the right.</summary>
        public double WindFromDeg;
        public double WindShear, GustPct, StimpFt = 10, DragScale = 1, LiftScale = 1, StartXM, StartZM, AimDeg;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Outcome
    {
        internal int Size;
        public Surface Surface;
        internal int HoledFlag;
        public double CarryM, TotalM, ApexM, OfflineM, CurveM, HangS, LandDeg, LandSpeedMps;
        public Vec3 Rest;

        public bool Holed { get { return HoledFlag != 0; } }
    }

    /// <summary>The ball at one moment. Its position is that of its lowest point.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Ball
    {
        internal int Size;
        public Phase Phase;
        public double TimeS;
        public Vec3 Position, Velocity;
        /// <summary>Along its axis by the right-hand rule. Backspin on a ball moving along x is +z.</summary>
        public Vec3 SpinRpm;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct ShotEvent
    {
        internal int Size;
        public EventKind Kind;
        /// <summary>What a bounce is on.</summary>
        public Surface Surface;
        public double TimeS, SpeedMps;
        public Vec3 Position;
    }

    /// <summary>With no conditions they are the defaults, and with no world the ground is level.</summary>
    public static class Shots
    {
        public static Outcome Simulate(Launch launch, Conditions conditions = null, World world = null)
        {
            return SimulateBatch(new[] { launch }, conditions, world)[0];
        }

        public static Outcome[] SimulateBatch(Launch[] launches, Conditions conditions = null, World world = null)
        {
            var outcomes = new Outcome[launches.Length];
            if (launches.Length == 0) return outcomes;
            launches[0].Size = Marshal.SizeOf(typeof(Launch));
            outcomes[0].Size = Marshal.SizeOf(typeof(Outcome));
            var count = (UIntPtr)launches.Length;
            Native.Check(Native.lw_simulate_batch(launches, count, conditions, world ?? World.Level, outcomes));
            return outcomes;
        }

        /// <summary>Plays one shot, and keeps its way.</summary>
        public static ShotPath Path(Launch launch, Conditions conditions = null, World world = null)
        {
            ShotPath path;
            launch.Size = Marshal.SizeOf(typeof(Launch));
            Native.Check(Native.lw_path_create(ref launch, conditions, world ?? World.Level, out path));
            return path;
        }

        /// <summary>Plays a ball on from anywhere, as after it has met an object of yours. Its clock runs on.</summary>
        public static ShotPath PathFrom(Ball ball, Conditions conditions = null, World world = null)
        {
            ShotPath path;
            ball.Size = Marshal.SizeOf(typeof(Ball));
            Native.Check(Native.lw_path_create_from(ref ball, conditions, world ?? World.Level, out path));
            return path;
        }
    }

    /// <summary>A whole shot, from its start to rest.</summary>
    public sealed class ShotPath : SafeHandle
    {
        ShotPath() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid { get { return handle == IntPtr.Zero; } }
        public double DurationS { get { return Native.lw_path_duration(this); } }

        public Outcome Outcome
        {
            get
            {
                var outcome = new Outcome { Size = Marshal.SizeOf(typeof(Outcome)) };
                Native.Check(Native.lw_path_outcome(this, ref outcome));
                return outcome;
            }
        }

        /// <summary>Before the path starts it is the start, and after the end the ball at rest.</summary>
        public Ball At(double timeS)
        {
            var ball = new Ball { Size = Marshal.SizeOf(typeof(Ball)) };
            Native.Check(Native.lw_path_sample(this, timeS, ref ball));
            return ball;
        }

        public ShotEvent[] Events()
        {
            var events = new ShotEvent[(int)Native.lw_path_event_count(this)];
            for (int index = 0; index < events.Length; ++index)
            {
                events[index].Size = Marshal.SizeOf(typeof(ShotEvent));
                Native.Check(Native.lw_path_event(this, (UIntPtr)index, ref events[index]));
            }
            return events;
        }

        protected override bool ReleaseHandle()
        {
            Native.lw_path_destroy(handle);
            return true;
        }
    }

    /// <summary>A game's own ground. Its callbacks get x and z, some thousands of times for each shot.</summary>
    public sealed class World : SafeHandle
    {
        internal static readonly World Level = new World();

        // Unity's IL2CPP calls back only static methods, so these find their world by its context.
        static readonly Native.HeightCallback HeightCallback = HeightAt;
        static readonly Native.SurfaceCallback SurfaceCallback = SurfaceAt;

        readonly Func<double, double, double> height;
        readonly Func<double, double, Surface?> surface;
        GCHandle context;

        /// <param name="height">Null is level.</param>
        /// <param name="surface">Where it gives null, the surface is that of the conditions.</param>
        /// <param name="cups">Their heights are passed over.</param>
        /// <param name="detailM">A ball may miss a bump or a patch that is narrower.</param>
        public World(Func<double, double, double> height = null, Func<double, double, Surface?> surface = null,
                     Vec3[] cups = null, double detailM = 1) : base(IntPtr.Zero, true)
        {
            this.height = height;
            this.surface = surface;
            var places = new double[cups == null ? 0 : 2 * cups.Length];
            for (int place = 0; place < places.Length; ++place)
                places[place] = place % 2 == 0 ? cups[place / 2].X : cups[place / 2].Z;
            context = GCHandle.Alloc(this, GCHandleType.Weak);
            var pinned = GCHandle.Alloc(places, GCHandleType.Pinned);
            var def = new Native.WorldDef
            {
                Size = Marshal.SizeOf(typeof(Native.WorldDef)),
                CupCount = places.Length / 2,
                DetailM = detailM,
                Height = height == null ? null : HeightCallback,
                Surface = surface == null ? null : SurfaceCallback,
                Context = GCHandle.ToIntPtr(context),
                Cups = pinned.AddrOfPinnedObject(),
            };
            int result = Native.lw_world_create(ref def, out handle);
            pinned.Free();
            if (result != 0) context.Free();
            Native.Check(result);
        }

        public override bool IsInvalid { get { return handle == IntPtr.Zero; } }

        protected override bool ReleaseHandle()
        {
            Native.lw_world_destroy(handle);
            context.Free();
            return true;
        }

        [MonoPInvokeCallback(typeof(Native.HeightCallback))]
        static double HeightAt(IntPtr context, double x, double z)
        {
            try { return ((World)GCHandle.FromIntPtr(context).Target).height(x, z); }
            catch (Exception error) { Native.Thrown = error; }
            return double.NaN;
        }

        [MonoPInvokeCallback(typeof(Native.SurfaceCallback))]
        static int SurfaceAt(IntPtr context, double x, double z)
        {
            try { return (int?)((World)GCHandle.FromIntPtr(context).Target).surface(x, z) ?? -1; }
            catch (Exception error) { Native.Thrown = error; }
            return -2;
        }

        [AttributeUsage(AttributeTargets.Method)]
        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) { }
        }
    }

    /// <summary>The functions of loftwire.h.</summary>
    static class Native
    {
        const string Library = "loftwire";

        /// <summary>An exception must not pass through C++, so a callback's waits here until the call is over.</summary>
        [ThreadStatic] internal static Exception Thrown;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        internal delegate double HeightCallback(IntPtr context, double x, double z);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        internal delegate int SurfaceCallback(IntPtr context, double x, double z);

        [StructLayout(LayoutKind.Sequential)]
        internal struct WorldDef
        {
            public int Size, CupCount;
            public double DetailM;
            public HeightCallback Height;
            public SurfaceCallback Surface;
            public IntPtr Context, Cups;
        }

        internal static void Check(int result)
        {
            const int noMemory = 4;
            Exception thrown = Thrown;
            Thrown = null;
            if (thrown != null) ExceptionDispatchInfo.Capture(thrown).Throw();
            if (result == noMemory) throw new OutOfMemoryException();
            if (result != 0) throw new ArgumentException(Marshal.PtrToStringAnsi(lw_last_error()));
        }

        [DllImport(Library)] static extern IntPtr lw_last_error();
        [DllImport(Library)] internal static extern int lw_world_create(ref WorldDef def, out IntPtr world);
        [DllImport(Library)] internal static extern void lw_world_destroy(IntPtr world);
        [DllImport(Library)] internal static extern int lw_simulate_batch(
            [In] Launch[] launches, UIntPtr count, [In] Conditions conditions, World world, [In, Out] Outcome[] outcomes);
        [DllImport(Library)] internal static extern int lw_path_create(
            ref Launch launch, [In] Conditions conditions, World world, out ShotPath path);
        [DllImport(Library)] internal static extern int lw_path_create_from(
            ref Ball ball, [In] Conditions conditions, World world, out ShotPath path);
        [DllImport(Library)] internal static extern void lw_path_destroy(IntPtr path);
        [DllImport(Library)] internal static extern double lw_path_duration(ShotPath path);
        [DllImport(Library)] internal static extern UIntPtr lw_path_event_count(ShotPath path);
        [DllImport(Library)] internal static extern int lw_path_sample(ShotPath path, double timeS, ref Ball ball);
        [DllImport(Library)] internal static extern int lw_path_event(ShotPath path, UIntPtr index, ref ShotEvent found);
        [DllImport(Library)] internal static extern int lw_path_outcome(ShotPath path, ref Outcome outcome);
    }
}
