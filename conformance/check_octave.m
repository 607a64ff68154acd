% Checks products, solves and factorisations against sums of elementwise products, which no BLAS computes.
1;

function assert_product(a, b, product, what)
  exact = zeros(size(product));
  for k = 1:columns(a)
    exact += double(a(:, k)) .* double(b(k, :));
  end
  bound = 8 * columns(a) ^ 2 * eps(class(a)) * max(abs(a(:))) * max(abs(b(:)));
  assert(all(abs(exact(:) - double(product(:))) <= bound), "%s is wrong in %s precision", what, class(a));
end

n = 70;
randn("state", 1);
for type = {"single", "double"}
  for unit = {0, 1i}
    a = randn(n, type{1}) + unit{1} * randn(n, type{1});
    b = randn(n, type{1}) + unit{1} * randn(n, type{1});
    assert_product(a, b, a * b, "a * b");
    assert_product(a, b(:, 5), a * b(:, 5), "a * x");
    assert_product(a', a, a' * a, "a' * a");
    assert_product(a, a \ b, b, "a \\ b");
    assert_product(inv(a), a, eye(n), "inv");
    [l, u, p] = lu(a);
    assert_product(l, u, p * a, "lu");
    [q, r] = qr(a);
    assert_product(q, r, a, "qr");
    definite = a' * a + n * eye(n);
    factor = chol(definite);
    assert_product(factor', factor, definite, "chol");
    assert_product(definite, definite \ b, b, "definite \\ b");
  end
end
disp("*, \\, inv, lu, qr and chol are right in four precisions");
