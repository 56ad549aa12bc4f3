import loftwire

drive = loftwire.simulate(speed_mps=67, vla_deg=12, spin_rpm=2700)
print(f"carry {drive.carry_m:.1f} m, total {drive.total_m:.1f} m")

angles = range(8, 21)
denver = loftwire.Conditions(altitude_m=1600)
shots = loftwire.simulate_batch(speed_mps=67, vla_deg=angles, spin_rpm=2700, conditions=denver)
carry_m, angle = max(zip(shots.carry_m, angles))
print(f"at 1,600 m the longest carry is {carry_m:.1f} m, launched at {angle} degrees")
