namespace Tiltyard
{
    /// <summary>An actor of one world, and of its copies and snapshots.</summary>
    public enum TiltyardActorId : ulong { None = 0 }

    /// <summary>The hash of a name, from <see cref="TiltyardRuntime.NameId"/>. It is the same in every bundle.</summary>
    public enum TiltyardNameId : uint { None = 0 }

    public partial struct TiltyardVec3
    {
        public TiltyardVec3(double x, double y, double z) { X = x; Y = y; Z = z; }

        public override string ToString() => System.FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    public partial struct TiltyardQuat
    {
        public TiltyardQuat(double x, double y, double z, double w) { X = x; Y = y; Z = z; W = w; }
    }

    /// <summary>The calls that need neither a bundle nor a world.</summary>
    public static class TiltyardRuntime
    {
        public static string Version => Native.FromUtf8(Native.tiltyard_version());

        /// <summary>It makes garbage, so keep the result.</summary>
        public static TiltyardNameId NameId(string name) => Native.tiltyard_name_id(Native.ToUtf8(name));

        public static double WrongDirectionBraking(TiltyardVec3 velocity, TiltyardVec3 wayToTarget, double factor) =>
            Native.tiltyard_wrong_direction_braking(velocity, wayToTarget, factor);

        public static TiltyardVec3 SpeedLimit(TiltyardVec3 velocity, double limit, TiltyardVec3 extra, double braking,
            double thrustShrink) => Native.tiltyard_speed_limit(velocity, limit, extra, braking, thrustShrink);
    }
}
