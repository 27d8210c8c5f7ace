import solver

print(solver.solve(8))
