-- Product 777 comes in packs of none.
insert into product (id, name, cents_per_pack, pack_size) select x, 'product ' || x, 100 * x, mod(x, 777) from system_range(1, 1000);
