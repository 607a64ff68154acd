# Checks products, solves and factorisations against sums of outer products,
# which no BLAS computes.

assert_product <- function(a, b, product, what) {
  exact <- 0
  for (k in seq_len(ncol(a))) {
    exact <- exact + outer(a[, k], b[k, ], function(x, y) x * y)
  }
  bound <- 8 * ncol(a)^2 * .Machine$double.eps * max(Mod(a)) * max(Mod(b))
  if (!all(Mod(exact - product) <= bound)) {
    stop(what, " is wrong for type ", typeof(a))
  }
}

n <- 70
set.seed(1)
random <- function() matrix(rnorm(n * n), n)
for (unit in list(0, 1i)) {
  a <- random() + unit * random()
  b <- random() + unit * random()
  assert_product(a, b, a %*% b, "%*%")
  assert_product(a, b[, 5, drop = FALSE], a %*% b[, 5], "%*% with a vector")
  assert_product(t(a), a, crossprod(a), "crossprod")
  assert_product(a, solve(a, b), b, "solve")
  assert_product(a, solve(a), diag(n), "solve for the inverse")
}
definite <- crossprod(random()) + n * diag(n)
upper <- chol(definite)
assert_product(t(upper), upper, definite, "chol")
logarithm <- determinant(definite)$modulus
stopifnot(abs(logarithm - 2 * sum(log(diag(upper)))) < 1e-12 * logarithm)
cat("%*%, crossprod, solve, chol and det are right\n")
