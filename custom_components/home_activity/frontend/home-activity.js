var o5=Object.defineProperty;var _0=Object.getOwnPropertyDescriptor;var n=(M,C,H)=>()=>{if(H)throw H[0];try{return M&&(C=M(M=0)),C}catch(V){throw H=[V],V}};var a5=(M,C)=>{for(var H in C)o5(M,H,{get:C[H],enumerable:!0})};var l=(M,C,H,V)=>{for(var L=V>1?void 0:V?_0(C,H):C,r=M.length-1,e;r>=0;r--)(e=M[r])&&(L=(V?e(C,H,L):e(L))||L);return V&&L&&o5(C,H,L),L};var A5,d5,L2,p5,m5,n5,l5,M2,v5,r2,x5,s5,Z5,R1,e2,u5,S5,c5,h5,O5,t2,g5,f5,k5,y5,b5,w5,B5,P5,T5,R5,i2,o2,F5,E5,$5,D5,N5,W5,I5,_5,U5,G5,Q5,z5,a2,K5,q5,j5,X5,Y5,b=n(()=>{A5="M12,4A4,4 0 0,1 16,8A4,4 0 0,1 12,12A4,4 0 0,1 8,8A4,4 0 0,1 12,4M12,14C16.42,14 20,15.79 20,18V20H4V18C4,15.79 7.58,14 12,14Z",d5="M20.5,14.5V16H19V14.5H20.5M18.5,9.5H17V9A3,3 0 0,1 20,6A3,3 0 0,1 23,9C23,9.97 22.5,10.88 21.71,11.41L21.41,11.6C20.84,12 20.5,12.61 20.5,13.3V13.5H19V13.3C19,12.11 19.6,11 20.59,10.35L20.88,10.16C21.27,9.9 21.5,9.47 21.5,9A1.5,1.5 0 0,0 20,7.5A1.5,1.5 0 0,0 18.5,9V9.5M9,13C11.67,13 17,14.34 17,17V20H1V17C1,14.34 6.33,13 9,13M9,4A4,4 0 0,1 13,8A4,4 0 0,1 9,12A4,4 0 0,1 5,8A4,4 0 0,1 9,4M9,14.9C6.03,14.9 2.9,16.36 2.9,17V18.1H15.1V17C15.1,16.36 11.97,14.9 9,14.9M9,5.9A2.1,2.1 0 0,0 6.9,8A2.1,2.1 0 0,0 9,10.1A2.1,2.1 0 0,0 11.1,8A2.1,2.1 0 0,0 9,5.9Z",L2="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z",p5="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16",m5="M19,7H11V14H3V5H1V20H3V17H21V20H23V11A4,4 0 0,0 19,7M7,13A3,3 0 0,0 10,10A3,3 0 0,0 7,7A3,3 0 0,0 4,10A3,3 0 0,0 7,13Z",n5="M20 10V7A2 2 0 0 0 18 5H6A2 2 0 0 0 4 7V10A2 2 0 0 0 2 12V17H3.33L4 19H5L5.67 17H18.33L19 19H20L20.67 17H22V12A2 2 0 0 0 20 10M13 7H18V10H13M6 7H11V10H6M20 15H4V12H20Z",l5="M21.33,12.91C21.42,14.46 20.71,15.95 19.44,16.86L20.21,18.35C20.44,18.8 20.47,19.33 20.27,19.8C20.08,20.27 19.69,20.64 19.21,20.8L18.42,21.05C18.25,21.11 18.06,21.14 17.88,21.14C17.37,21.14 16.89,20.91 16.56,20.5L14.44,18C13.55,17.85 12.71,17.47 12,16.9C11.5,17.05 11,17.13 10.5,17.13C9.62,17.13 8.74,16.86 8,16.34C7.47,16.5 6.93,16.57 6.38,16.56C5.59,16.57 4.81,16.41 4.08,16.11C2.65,15.47 1.7,14.07 1.65,12.5C1.57,11.78 1.69,11.05 2,10.39C1.71,9.64 1.68,8.82 1.93,8.06C2.3,7.11 3,6.32 3.87,5.82C4.45,4.13 6.08,3 7.87,3.12C9.47,1.62 11.92,1.46 13.7,2.75C14.12,2.64 14.56,2.58 15,2.58C16.36,2.55 17.65,3.15 18.5,4.22C20.54,4.75 22,6.57 22.08,8.69C22.13,9.8 21.83,10.89 21.22,11.82C21.29,12.18 21.33,12.54 21.33,12.91M16.33,11.5C16.9,11.57 17.35,12 17.35,12.57A1,1 0 0,1 16.35,13.57H15.72C15.4,14.47 14.84,15.26 14.1,15.86C14.35,15.95 14.61,16 14.87,16.07C20,16 19.4,12.87 19.4,12.82C19.34,11.39 18.14,10.27 16.71,10.33A1,1 0 0,1 15.71,9.33A1,1 0 0,1 16.71,8.33C17.94,8.36 19.12,8.82 20.04,9.63C20.09,9.34 20.12,9.04 20.12,8.74C20.06,7.5 19.5,6.42 17.25,6.21C16,3.25 12.85,4.89 12.85,5.81V5.81C12.82,6.04 13.06,6.53 13.1,6.56A1,1 0 0,1 14.1,7.56C14.1,8.11 13.65,8.56 13.1,8.56V8.56C12.57,8.54 12.07,8.34 11.67,8C11.19,8.31 10.64,8.5 10.07,8.56V8.56C9.5,8.61 9.03,8.21 9,7.66C8.92,7.1 9.33,6.61 9.88,6.56C10.04,6.54 10.82,6.42 10.82,5.79V5.79C10.82,5.13 11.07,4.5 11.5,4C10.58,3.75 9.59,4.08 8.59,5.29C6.75,5 6,5.25 5.45,7.2C4.5,7.67 4,8 3.78,9C4.86,8.78 5.97,8.87 7,9.25C7.5,9.44 7.78,10 7.59,10.54C7.4,11.06 6.82,11.32 6.3,11.13C5.57,10.81 4.75,10.79 4,11.07C3.68,11.34 3.68,11.9 3.68,12.34C3.68,13.08 4.05,13.77 4.68,14.17C5.21,14.44 5.8,14.58 6.39,14.57C6.24,14.31 6.11,14.04 6,13.76C5.81,13.22 6.1,12.63 6.64,12.44C7.18,12.25 7.77,12.54 7.96,13.08C8.36,14.22 9.38,15 10.58,15.13C11.95,15.06 13.17,14.25 13.77,13C14,11.62 15.11,11.5 16.33,11.5M18.33,18.97L17.71,17.67L17,17.83L18,19.08L18.33,18.97M13.68,10.36C13.7,9.83 13.3,9.38 12.77,9.33C12.06,9.29 11.37,9.53 10.84,10C10.27,10.58 9.97,11.38 10,12.19A1,1 0 0,0 11,13.19C11.57,13.19 12,12.74 12,12.19C12,11.92 12.07,11.65 12.23,11.43C12.35,11.33 12.5,11.28 12.66,11.28C13.21,11.31 13.68,10.9 13.68,10.36Z",M2="M15,13H16.5V15.82L18.94,17.23L18.19,18.53L15,16.69V13M19,8H5V19H9.67C9.24,18.09 9,17.07 9,16A7,7 0 0,1 16,9C17.07,9 18.09,9.24 19,9.67V8M5,21C3.89,21 3,20.1 3,19V5C3,3.89 3.89,3 5,3H6V1H8V3H16V1H18V3H19A2,2 0 0,1 21,5V11.1C22.24,12.36 23,14.09 23,16A7,7 0 0,1 16,23C14.09,23 12.36,22.24 11.1,21H5M16,11.15A4.85,4.85 0 0,0 11.15,16C11.15,18.68 13.32,20.85 16,20.85A4.85,4.85 0 0,0 20.85,16C20.85,13.32 18.68,11.15 16,11.15Z",v5="M2,2H4V20H22V22H2V2M7,10H17V13H7V10M11,15H21V18H11V15M6,4H22V8H20V6H8V8H6V4Z",r2="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",x5="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z",s5="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z",Z5="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",R1="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",e2="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",u5="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z",S5="M22 10H18V7C18 5.34 16.66 4 15 4S12 5.34 12 7H14C14 6.45 14.45 6 15 6S16 6.45 16 7V10H8C9.1 10 10 9.1 10 8V4H4V8C4 9.1 4.9 10 6 10H2V12H4V20H20V12H22V10M6 6H8V8H6V6M6 18V12H11V18H6M18 18H13V12H18V18Z",c5="M3 6H21C21.55 6 22 6.45 22 7C22 7.55 21.55 8 21 8V19H19V17H15V19H13V8H5V19H3V8C2.45 8 2 7.55 2 7C2 6.45 2.45 6 3 6M16 10.5V11H18V10.5C18 10.22 17.78 10 17.5 10H16.5C16.22 10 16 10.22 16 10.5M16 14.5V15H18V14.5C18 14.22 17.78 14 17.5 14H16.5C16.22 14 16 14.22 16 14.5Z",h5="M8,3C6.89,3 6,3.89 6,5V21H18V5C18,3.89 17.11,3 16,3H8M8,5H16V19H8V5M13,11V13H15V11H13Z",O5="M16,12A2,2 0 0,1 18,10A2,2 0 0,1 20,12A2,2 0 0,1 18,14A2,2 0 0,1 16,12M10,12A2,2 0 0,1 12,10A2,2 0 0,1 14,12A2,2 0 0,1 12,14A2,2 0 0,1 10,12M4,12A2,2 0 0,1 6,10A2,2 0 0,1 8,12A2,2 0 0,1 6,14A2,2 0 0,1 4,12Z",t2="M10,5V10H9V5H5V13H9V12H10V17H9V14H5V19H12V17H13V19H19V17H21V21H3V3H21V15H19V10H13V15H12V9H19V5H10Z",g5="M17 5L17.62 6.37L19 7L17.62 7.63L17 9L16.36 7.63L15 7L16.36 6.37L17 5M11 6.13V4H13C13.57 4 14.1 4.17 14.55 4.45L16 3C15.15 2.39 14.13 2 13 2H7.5V4H9V6.14C7.23 6.5 5.81 7.8 5.26 9.5H9.24L15 11.65V11.03C15 8.61 13.28 6.59 11 6.13M1 22H5V11H1V22M20 17H13L10.91 16.27L11.24 15.33L13 16H15.82C16.47 16 17 15.47 17 14.82C17 14.33 16.69 13.89 16.23 13.71L8.97 11H7V20L14 22L22 19C22 17.9 21.11 17 20 17M20 14C21.1 14 22 13.1 22 12S20 8 20 8 18 10.9 18 12 18.9 14 20 14Z",f5="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z",k5="M24 13L20 17V14H11V12H20V9L24 13M4 20V12H1L11 3L18 9.3V10H15.79L11 5.69L6 10.19V18H16V16H18V20H4Z",y5="M19.31 18.9C19.75 18.21 20 17.38 20 16.5C20 14 18 12 15.5 12S11 14 11 16.5 13 21 15.5 21C16.37 21 17.19 20.75 17.88 20.32L21 23.39L22.39 22L19.31 18.9M15.5 19C14.12 19 13 17.88 13 16.5S14.12 14 15.5 14 18 15.12 18 16.5 16.88 19 15.5 19M5 20V12H2L12 3L22 12H20.18C19.33 11.11 18.23 10.47 17 10.18L12 5.69L7 10.19V18H9.18C9.35 18.72 9.64 19.39 10.03 20H5Z",b5="M4,6H20V16H4M20,18A2,2 0 0,0 22,16V6C22,4.89 21.1,4 20,4H4C2.89,4 2,4.89 2,6V16A2,2 0 0,0 4,18H0V20H24V18H20Z",w5="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",B5="M15.5,14H14.71L14.43,13.73C15.41,12.59 16,11.11 16,9.5A6.5,6.5 0 0,0 9.5,3A6.5,6.5 0 0,0 3,9.5A6.5,6.5 0 0,0 9.5,16C11.11,16 12.59,15.41 13.73,14.43L14,14.71V15.5L19,20.5L20.5,19L15.5,14M9.5,14C7,14 5,12 5,9.5C5,7 7,5 9.5,5C12,5 14,7 14,9.5C14,12 12,14 9.5,14M7,9H12V10H7V9Z",P5="M15.5,14L20.5,19L19,20.5L14,15.5V14.71L13.73,14.43C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.43,13.73L14.71,14H15.5M9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14M12,10H10V12H9V10H7V9H9V7H10V9H12V10Z",T5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",R5="M19,13H5V11H19V13Z",i2="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",o2="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",F5="M19 19C19 20.11 18.11 21 17 21H7C5.9 21 5 20.11 5 19V12H3V10H21V12H19M8 1.5C6.15 1.5 4.65 3 4.65 4.85C4.65 6.7 6.15 8.2 8 8.2H9.53C9.92 8.2 10.29 8.3 10.61 8.5H12.63C12.05 7.45 10.86 6.75 9.53 6.75H8C7 6.75 6.15 5.77 6.15 4.75C6.15 3.73 7 3 8 3M12.85 2C12.85 3 12 3.85 11 3.85V5.35C12.92 5.35 14.5 6.7 14.89 8.5H16.42C16.12 6.67 14.96 5.15 13.35 4.38C13.97 3.77 14.35 2.93 14.35 2Z",E5="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z",$5="M21,14V15C21,16.91 19.93,18.57 18.35,19.41L19,22H17L16.5,20C16.33,20 16.17,20 16,20H8C7.83,20 7.67,20 7.5,20L7,22H5L5.65,19.41C4.07,18.57 3,16.91 3,15V14H2V12H20V5A1,1 0 0,0 19,4C18.5,4 18.12,4.34 18,4.79C18.63,5.33 19,6.13 19,7H13A3,3 0 0,1 16,4C16.06,4 16.11,4 16.17,4C16.58,2.84 17.69,2 19,2A3,3 0 0,1 22,5V14H21V14M19,14H5V15A3,3 0 0,0 8,18H16A3,3 0 0,0 19,15V14Z",D5="M20,20A1,1 0 0,1 21,21A1,1 0 0,1 20,22A1,1 0 0,1 19,21A1,1 0 0,1 20,20M16,20A1,1 0 0,1 17,21A1,1 0 0,1 16,22A1,1 0 0,1 15,21A1,1 0 0,1 16,20M12,20A1,1 0 0,1 13,21A1,1 0 0,1 12,22A1,1 0 0,1 11,21A1,1 0 0,1 12,20M8,20A1,1 0 0,1 9,21A1,1 0 0,1 8,22A1,1 0 0,1 7,21A1,1 0 0,1 8,20M4,20A1,1 0 0,1 5,21A1,1 0 0,1 4,22A1,1 0 0,1 3,21A1,1 0 0,1 4,20M6,17A1,1 0 0,1 7,18A1,1 0 0,1 6,19H6A1,1 0 0,1 5,18A1,1 0 0,1 6,17H6M10,17A1,1 0 0,1 11,18A1,1 0 0,1 10,19A1,1 0 0,1 9,18A1,1 0 0,1 10,17M14,17A1,1 0 0,1 15,18A1,1 0 0,1 14,19A1,1 0 0,1 13,18A1,1 0 0,1 14,17M18,17A1,1 0 0,1 19,18A1,1 0 0,1 18,19A1,1 0 0,1 17,18A1,1 0 0,1 18,17M8,14A1,1 0 0,1 9,15A1,1 0 0,1 8,16A1,1 0 0,1 7,15A1,1 0 0,1 8,14M12,14A1,1 0 0,1 13,15A1,1 0 0,1 12,16A1,1 0 0,1 11,15A1,1 0 0,1 12,14M16,14A1,1 0 0,1 17,15A1,1 0 0,1 16,16A1,1 0 0,1 15,15A1,1 0 0,1 16,14M19,12H5V10H19V12M17.92,9H6.08C6.5,6.5 8.5,4.5 11,4.08V2H13V4.08C15.5,4.5 17.5,6.5 17.92,9Z",N5="M15 0L14.38 1.37L13 2L14.38 2.63L15 4L15.63 2.63L17 2L15.63 1.37L15 0M10.5 2L9.41 4.41L7 5.5L9.41 6.59L10.5 9L11.6 6.59L14 5.5L11.6 4.41L10.5 2M18.89 5.14C17.56 5.06 16.04 5.65 14.84 6.84C13.25 8.43 12.75 10.58 13.46 12.11L3.7 21.87L5.11 23.28L12 16.41L18.88 23.29L20.29 21.88L13.41 15L14.88 13.53C16.41 14.24 18.56 13.74 20.15 12.15C22.06 10.24 22.43 7.5 20.96 6.03C20.41 5.5 19.68 5.19 18.89 5.14M3.91 5.5C2.35 7.06 2.35 9.59 3.91 11.16L8.1 15.34L10.93 12.5L3.91 5.5Z",W5="M11,9H9V2H7V9H5V2H3V9C3,11.12 4.66,12.84 6.75,12.97V22H9.25V12.97C11.34,12.84 13,11.12 13,9V2H11V9M16,6V14H18.5V22H21V2C18.24,2 16,4.24 16,6Z",I5="M12.5 7C12.5 5.89 13.39 5 14.5 5H18C19.1 5 20 5.9 20 7V9.16C18.84 9.57 18 10.67 18 11.97V14H12.5V7M6 11.96V14H11.5V7C11.5 5.89 10.61 5 9.5 5H6C4.9 5 4 5.9 4 7V9.15C5.16 9.56 6 10.67 6 11.96M20.66 10.03C19.68 10.19 19 11.12 19 12.12V15H5V12C5 10.9 4.11 10 3 10S1 10.9 1 12V17C1 18.1 1.9 19 3 19V21H5V19H19V21H21V19C22.1 19 23 18.1 23 17V12C23 10.79 21.91 9.82 20.66 10.03Z",_5="M21 9V7C21 5.35 19.65 4 18 4H14C13.23 4 12.53 4.3 12 4.78C11.47 4.3 10.77 4 10 4H6C4.35 4 3 5.35 3 7V9C1.35 9 0 10.35 0 12V17C0 18.65 1.35 20 3 20V22H5V20H19V22H21V20C22.65 20 24 18.65 24 17V12C24 10.35 22.65 9 21 9M14 6H18C18.55 6 19 6.45 19 7V9.78C18.39 10.33 18 11.12 18 12V14H13V7C13 6.45 13.45 6 14 6M5 7C5 6.45 5.45 6 6 6H10C10.55 6 11 6.45 11 7V14H6V12C6 11.12 5.61 10.33 5 9.78V7M22 17C22 17.55 21.55 18 21 18H3C2.45 18 2 17.55 2 17V12C2 11.45 2.45 11 3 11S4 11.45 4 12V16H20V12C20 11.45 20.45 11 21 11S22 11.45 22 12V17Z",U5="M12 22H6A2 2 0 0 1 8 20V8H2V5H16V8H10V20A2 2 0 0 1 12 22M22 2V22H20V15H15V22H13V14A2 2 0 0 1 15 12H20V2Z",G5="M21,17H3V5H21M21,3H3A2,2 0 0,0 1,5V17A2,2 0 0,0 3,19H8V21H16V19H21A2,2 0 0,0 23,17V5A2,2 0 0,0 21,3Z",Q5="M20 2H4C2.9 2 2 2.9 2 4V20C2 21.11 2.9 22 4 22H20C21.11 22 22 21.11 22 20V4C22 2.9 21.11 2 20 2M4 6L6 4H10.9L4 10.9V6M4 13.7L13.7 4H18.6L4 18.6V13.7M20 18L18 20H13.1L20 13.1V18M20 10.3L10.3 20H5.4L20 5.4V10.3Z",z5="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",a2="M9,22H17V19.5C19.41,17.87 21,15.12 21,12V4A2,2 0 0,0 19,2H15C13.89,2 13,2.9 13,4V12H3C3,15.09 5,18 9,19.5V22M5.29,14H18.71C18.14,15.91 16.77,17.5 15,18.33V20H11V18.33C9,18 5.86,15.91 5.29,14M15,4H19V12H15V4M16,5V8H18V5H16Z",K5="M10.5,3C8,3 6,5 6,7.5C6,8.11 6.13,8.71 6.37,9.27C5.5,10.12 5,11.28 5,12.5C5,15 7,17 9.5,17C10,17 10.5,16.89 11,16.72V21H13V15.77C13.5,15.91 14,16 14.5,16A5.5,5.5 0 0,0 20,10.5A5.5,5.5 0 0,0 14.5,5C14.41,5 14.33,5 14.24,5C13.41,3.76 12,3 10.5,3M10.5,5C11.82,5 12.91,6.03 13,7.35C13.46,7.12 14,7 14.5,7A3.5,3.5 0 0,1 18,10.5A3.5,3.5 0 0,1 14.5,14C13.54,14 12.63,13.61 11.96,12.91C11.76,14.12 10.72,15 9.5,15A2.5,2.5 0 0,1 7,12.5C7,11.12 7.8,10.54 9,9.79C8.2,8.76 8,8.16 8,7.5A2.5,2.5 0 0,1 10.5,5Z",q5="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z",j5="M14.83,11.17C16.39,12.73 16.39,15.27 14.83,16.83C13.27,18.39 10.73,18.39 9.17,16.83L14.83,11.17M6,2H18A2,2 0 0,1 20,4V20A2,2 0 0,1 18,22H6A2,2 0 0,1 4,20V4A2,2 0 0,1 6,2M7,4A1,1 0 0,0 6,5A1,1 0 0,0 7,6A1,1 0 0,0 8,5A1,1 0 0,0 7,4M10,4A1,1 0 0,0 9,5A1,1 0 0,0 10,6A1,1 0 0,0 11,5A1,1 0 0,0 10,4M12,8A6,6 0 0,0 6,14A6,6 0 0,0 12,20A6,6 0 0,0 18,14A6,6 0 0,0 12,8Z",X5="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z",Y5="M3,12H7A5,5 0 0,1 12,7A5,5 0 0,1 17,12H21A1,1 0 0,1 22,13A1,1 0 0,1 21,14H3A1,1 0 0,1 2,13A1,1 0 0,1 3,12M15,12A3,3 0 0,0 12,9A3,3 0 0,0 9,12H15M12,2L14.39,5.42C13.65,5.15 12.84,5 12,5C11.16,5 10.35,5.15 9.61,5.42L12,2M3.34,7L7.5,6.65C6.9,7.16 6.36,7.78 5.94,8.5C5.5,9.24 5.25,10 5.11,10.79L3.34,7M20.65,7L18.88,10.79C18.74,10 18.47,9.23 18.05,8.5C17.63,7.78 17.1,7.15 16.5,6.64L20.65,7M12.71,16.3L15.82,19.41C16.21,19.8 16.21,20.43 15.82,20.82C15.43,21.21 14.8,21.21 14.41,20.82L12,18.41L9.59,20.82C9.2,21.21 8.57,21.21 8.18,20.82C7.79,20.43 7.79,19.8 8.18,19.41L11.29,16.3C11.5,16.1 11.74,16 12,16C12.26,16 12.5,16.1 12.71,16.3Z"});var A2,d2,$2,J5,Q1,C3,x,H3,D2,N2=n(()=>{A2=globalThis,d2=A2.ShadowRoot&&(A2.ShadyCSS===void 0||A2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,$2=Symbol(),J5=new WeakMap,Q1=class{constructor(C,H,V){if(this._$cssResult$=!0,V!==$2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=C,this.t=H}get styleSheet(){let C=this.o,H=this.t;if(d2&&C===void 0){let V=H!==void 0&&H.length===1;V&&(C=J5.get(H)),C===void 0&&((this.o=C=new CSSStyleSheet).replaceSync(this.cssText),V&&J5.set(H,C))}return C}toString(){return this.cssText}},C3=M=>new Q1(typeof M=="string"?M:M+"",void 0,$2),x=(M,...C)=>{let H=M.length===1?M[0]:C.reduce((V,L,r)=>V+(e=>{if(e._$cssResult$===!0)return e.cssText;if(typeof e=="number")return e;throw Error("Value passed to 'css' function must be a 'css' function result: "+e+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+M[r+1],M[0]);return new Q1(H,M,$2)},H3=(M,C)=>{if(d2)M.adoptedStyleSheets=C.map(H=>H instanceof CSSStyleSheet?H:H.styleSheet);else for(let H of C){let V=document.createElement("style"),L=A2.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=H.cssText,M.appendChild(V)}},D2=d2?M=>M:M=>M instanceof CSSStyleSheet?(C=>{let H="";for(let V of C.cssRules)H+=V.cssText;return C3(H)})(M):M});var U0,G0,Q0,z0,K0,q0,p2,V3,j0,X0,z1,K1,F1,L3,H1,E1=n(()=>{N2();N2();({is:U0,defineProperty:G0,getOwnPropertyDescriptor:Q0,getOwnPropertyNames:z0,getOwnPropertySymbols:K0,getPrototypeOf:q0}=Object),p2=globalThis,V3=p2.trustedTypes,j0=V3?V3.emptyScript:"",X0=p2.reactiveElementPolyfillSupport,z1=(M,C)=>M,K1={toAttribute(M,C){switch(C){case Boolean:M=M?j0:null;break;case Object:case Array:M=M==null?M:JSON.stringify(M)}return M},fromAttribute(M,C){let H=M;switch(C){case Boolean:H=M!==null;break;case Number:H=M===null?null:Number(M);break;case Object:case Array:try{H=JSON.parse(M)}catch{H=null}}return H}},F1=(M,C)=>!U0(M,C),L3={attribute:!0,type:String,converter:K1,reflect:!1,useDefault:!1,hasChanged:F1};Symbol.metadata??=Symbol("metadata"),p2.litPropertyMetadata??=new WeakMap;H1=class extends HTMLElement{static addInitializer(C){this._$Ei(),(this.l??=[]).push(C)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(C,H=L3){if(H.state&&(H.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(C)&&((H=Object.create(H)).wrapped=!0),this.elementProperties.set(C,H),!H.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(C,V,H);L!==void 0&&G0(this.prototype,C,L)}}static getPropertyDescriptor(C,H,V){let{get:L,set:r}=Q0(this.prototype,C)??{get(){return this[H]},set(e){this[H]=e}};return{get:L,set(e){let o=L?.call(this);r?.call(this,e),this.requestUpdate(C,o,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(C){return this.elementProperties.get(C)??L3}static _$Ei(){if(this.hasOwnProperty(z1("elementProperties")))return;let C=q0(this);C.finalize(),C.l!==void 0&&(this.l=[...C.l]),this.elementProperties=new Map(C.elementProperties)}static finalize(){if(this.hasOwnProperty(z1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(z1("properties"))){let H=this.properties,V=[...z0(H),...K0(H)];for(let L of V)this.createProperty(L,H[L])}let C=this[Symbol.metadata];if(C!==null){let H=litPropertyMetadata.get(C);if(H!==void 0)for(let[V,L]of H)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[H,V]of this.elementProperties){let L=this._$Eu(H,V);L!==void 0&&this._$Eh.set(L,H)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(C){let H=[];if(Array.isArray(C)){let V=new Set(C.flat(1/0).reverse());for(let L of V)H.unshift(D2(L))}else C!==void 0&&H.push(D2(C));return H}static _$Eu(C,H){let V=H.attribute;return V===!1?void 0:typeof V=="string"?V:typeof C=="string"?C.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(C=>this.enableUpdating=C),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(C=>C(this))}addController(C){(this._$EO??=new Set).add(C),this.renderRoot!==void 0&&this.isConnected&&C.hostConnected?.()}removeController(C){this._$EO?.delete(C)}_$E_(){let C=new Map,H=this.constructor.elementProperties;for(let V of H.keys())this.hasOwnProperty(V)&&(C.set(V,this[V]),delete this[V]);C.size>0&&(this._$Ep=C)}createRenderRoot(){let C=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return H3(C,this.constructor.elementStyles),C}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(C=>C.hostConnected?.())}enableUpdating(C){}disconnectedCallback(){this._$EO?.forEach(C=>C.hostDisconnected?.())}attributeChangedCallback(C,H,V){this._$AK(C,V)}_$ET(C,H){let V=this.constructor.elementProperties.get(C),L=this.constructor._$Eu(C,V);if(L!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:K1).toAttribute(H,V.type);this._$Em=C,r==null?this.removeAttribute(L):this.setAttribute(L,r),this._$Em=null}}_$AK(C,H){let V=this.constructor,L=V._$Eh.get(C);if(L!==void 0&&this._$Em!==L){let r=V.getPropertyOptions(L),e=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:K1;this._$Em=L;let o=e.fromAttribute(H,r.type);this[L]=o??this._$Ej?.get(L)??o,this._$Em=null}}requestUpdate(C,H,V,L=!1,r){if(C!==void 0){let e=this.constructor;if(L===!1&&(r=this[C]),V??=e.getPropertyOptions(C),!((V.hasChanged??F1)(r,H)||V.useDefault&&V.reflect&&r===this._$Ej?.get(C)&&!this.hasAttribute(e._$Eu(C,V))))return;this.C(C,H,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(C,H,{useDefault:V,reflect:L,wrapped:r},e){V&&!(this._$Ej??=new Map).has(C)&&(this._$Ej.set(C,e??H??this[C]),r!==!0||e!==void 0)||(this._$AL.has(C)||(this.hasUpdated||V||(H=void 0),this._$AL.set(C,H)),L===!0&&this._$Em!==C&&(this._$Eq??=new Set).add(C))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(H){Promise.reject(H)}let C=this.scheduleUpdate();return C!=null&&await C,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,r]of this._$Ep)this[L]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,r]of V){let{wrapped:e}=r,o=this[L];e!==!0||this._$AL.has(L)||o===void 0||this.C(L,void 0,r,o)}}let C=!1,H=this._$AL;try{C=this.shouldUpdate(H),C?(this.willUpdate(H),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(H)):this._$EM()}catch(V){throw C=!1,this._$EM(),V}C&&this._$AE(H)}willUpdate(C){}_$AE(C){this._$EO?.forEach(H=>H.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(C)),this.updated(C)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(C){return!0}update(C){this._$Eq&&=this._$Eq.forEach(H=>this._$ET(H,this[H])),this._$EM()}updated(C){}firstUpdated(C){}};H1.elementStyles=[],H1.shadowRootOptions={mode:"open"},H1[z1("elementProperties")]=new Map,H1[z1("finalized")]=new Map,X0?.({ReactiveElement:H1}),(p2.reactiveElementVersions??=[]).push("2.1.2")});function n3(M,C){if(!G2(M)||!M.hasOwnProperty("raw"))throw Error("invalid template strings array");return r3!==void 0?r3.createHTML(C):C}function c1(M,C,H=M,V){if(C===w)return C;let L=V!==void 0?H._$Co?.[V]:H._$Cl,r=X1(C)?void 0:C._$litDirective$;return L?.constructor!==r&&(L?._$AO?.(!1),r===void 0?L=void 0:(L=new r(M),L._$AT(M,H,V)),V!==void 0?(H._$Co??=[])[V]=L:H._$Cl=L),L!==void 0&&(C=c1(M,L._$AS(M,C.values),L,V)),C}var I2,M3,m2,r3,_2,V1,U2,Y0,S1,j1,X1,G2,A3,W2,q1,e3,t3,Z1,i3,o3,d3,Q2,t,p3,m3,w,A,a3,u1,l3,Y1,n2,$1,h1,l2,v2,x2,s2,v3,J0,x3,L1=n(()=>{I2=globalThis,M3=M=>M,m2=I2.trustedTypes,r3=m2?m2.createPolicy("lit-html",{createHTML:M=>M}):void 0,_2="$lit$",V1=`lit$${Math.random().toFixed(9).slice(2)}$`,U2="?"+V1,Y0=`<${U2}>`,S1=document,j1=()=>S1.createComment(""),X1=M=>M===null||typeof M!="object"&&typeof M!="function",G2=Array.isArray,A3=M=>G2(M)||typeof M?.[Symbol.iterator]=="function",W2=`[ 	
\f\r]`,q1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,e3=/-->/g,t3=/>/g,Z1=RegExp(`>|${W2}(?:([^\\s"'>=/]+)(${W2}*=${W2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),i3=/'/g,o3=/"/g,d3=/^(?:script|style|textarea|title)$/i,Q2=M=>(C,...H)=>({_$litType$:M,strings:C,values:H}),t=Q2(1),p3=Q2(2),m3=Q2(3),w=Symbol.for("lit-noChange"),A=Symbol.for("lit-nothing"),a3=new WeakMap,u1=S1.createTreeWalker(S1,129);l3=(M,C)=>{let H=M.length-1,V=[],L,r=C===2?"<svg>":C===3?"<math>":"",e=q1;for(let o=0;o<H;o++){let i=M[o],a,p,d=-1,v=0;for(;v<i.length&&(e.lastIndex=v,p=e.exec(i),p!==null);)v=e.lastIndex,e===q1?p[1]==="!--"?e=e3:p[1]!==void 0?e=t3:p[2]!==void 0?(d3.test(p[2])&&(L=RegExp("</"+p[2],"g")),e=Z1):p[3]!==void 0&&(e=Z1):e===Z1?p[0]===">"?(e=L??q1,d=-1):p[1]===void 0?d=-2:(d=e.lastIndex-p[2].length,a=p[1],e=p[3]===void 0?Z1:p[3]==='"'?o3:i3):e===o3||e===i3?e=Z1:e===e3||e===t3?e=q1:(e=Z1,L=void 0);let m=e===Z1&&M[o+1].startsWith("/>")?" ":"";r+=e===q1?i+Y0:d>=0?(V.push(a),i.slice(0,d)+_2+i.slice(d)+V1+m):i+V1+(d===-2?o:m)}return[n3(M,r+(M[H]||"<?>")+(C===2?"</svg>":C===3?"</math>":"")),V]},Y1=class M{constructor({strings:C,_$litType$:H},V){let L;this.parts=[];let r=0,e=0,o=C.length-1,i=this.parts,[a,p]=l3(C,H);if(this.el=M.createElement(a,V),u1.currentNode=this.el.content,H===2||H===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(L=u1.nextNode())!==null&&i.length<o;){if(L.nodeType===1){if(L.hasAttributes())for(let d of L.getAttributeNames())if(d.endsWith(_2)){let v=p[e++],m=L.getAttribute(d).split(V1),s=/([.?@])?(.*)/.exec(v);i.push({type:1,index:r,name:s[2],strings:m,ctor:s[1]==="."?l2:s[1]==="?"?v2:s[1]==="@"?x2:h1}),L.removeAttribute(d)}else d.startsWith(V1)&&(i.push({type:6,index:r}),L.removeAttribute(d));if(d3.test(L.tagName)){let d=L.textContent.split(V1),v=d.length-1;if(v>0){L.textContent=m2?m2.emptyScript:"";for(let m=0;m<v;m++)L.append(d[m],j1()),u1.nextNode(),i.push({type:2,index:++r});L.append(d[v],j1())}}}else if(L.nodeType===8)if(L.data===U2)i.push({type:2,index:r});else{let d=-1;for(;(d=L.data.indexOf(V1,d+1))!==-1;)i.push({type:7,index:r}),d+=V1.length-1}r++}}static createElement(C,H){let V=S1.createElement("template");return V.innerHTML=C,V}};n2=class{constructor(C,H){this._$AV=[],this._$AN=void 0,this._$AD=C,this._$AM=H}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(C){let{el:{content:H},parts:V}=this._$AD,L=(C?.creationScope??S1).importNode(H,!0);u1.currentNode=L;let r=u1.nextNode(),e=0,o=0,i=V[0];for(;i!==void 0;){if(e===i.index){let a;i.type===2?a=new $1(r,r.nextSibling,this,C):i.type===1?a=new i.ctor(r,i.name,i.strings,this,C):i.type===6&&(a=new s2(r,this,C)),this._$AV.push(a),i=V[++o]}e!==i?.index&&(r=u1.nextNode(),e++)}return u1.currentNode=S1,L}p(C){let H=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(C,V,H),H+=V.strings.length-2):V._$AI(C[H])),H++}},$1=class M{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(C,H,V,L){this.type=2,this._$AH=A,this._$AN=void 0,this._$AA=C,this._$AB=H,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let C=this._$AA.parentNode,H=this._$AM;return H!==void 0&&C?.nodeType===11&&(C=H.parentNode),C}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(C,H=this){C=c1(this,C,H),X1(C)?C===A||C==null||C===""?(this._$AH!==A&&this._$AR(),this._$AH=A):C!==this._$AH&&C!==w&&this._(C):C._$litType$!==void 0?this.$(C):C.nodeType!==void 0?this.T(C):A3(C)?this.k(C):this._(C)}O(C){return this._$AA.parentNode.insertBefore(C,this._$AB)}T(C){this._$AH!==C&&(this._$AR(),this._$AH=this.O(C))}_(C){this._$AH!==A&&X1(this._$AH)?this._$AA.nextSibling.data=C:this.T(S1.createTextNode(C)),this._$AH=C}$(C){let{values:H,_$litType$:V}=C,L=typeof V=="number"?this._$AC(C):(V.el===void 0&&(V.el=Y1.createElement(n3(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(H);else{let r=new n2(L,this),e=r.u(this.options);r.p(H),this.T(e),this._$AH=r}}_$AC(C){let H=a3.get(C.strings);return H===void 0&&a3.set(C.strings,H=new Y1(C)),H}k(C){G2(this._$AH)||(this._$AH=[],this._$AR());let H=this._$AH,V,L=0;for(let r of C)L===H.length?H.push(V=new M(this.O(j1()),this.O(j1()),this,this.options)):V=H[L],V._$AI(r),L++;L<H.length&&(this._$AR(V&&V._$AB.nextSibling,L),H.length=L)}_$AR(C=this._$AA.nextSibling,H){for(this._$AP?.(!1,!0,H);C!==this._$AB;){let V=M3(C).nextSibling;M3(C).remove(),C=V}}setConnected(C){this._$AM===void 0&&(this._$Cv=C,this._$AP?.(C))}},h1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(C,H,V,L,r){this.type=1,this._$AH=A,this._$AN=void 0,this.element=C,this.name=H,this._$AM=L,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=A}_$AI(C,H=this,V,L){let r=this.strings,e=!1;if(r===void 0)C=c1(this,C,H,0),e=!X1(C)||C!==this._$AH&&C!==w,e&&(this._$AH=C);else{let o=C,i,a;for(C=r[0],i=0;i<r.length-1;i++)a=c1(this,o[V+i],H,i),a===w&&(a=this._$AH[i]),e||=!X1(a)||a!==this._$AH[i],a===A?C=A:C!==A&&(C+=(a??"")+r[i+1]),this._$AH[i]=a}e&&!L&&this.j(C)}j(C){C===A?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,C??"")}},l2=class extends h1{constructor(){super(...arguments),this.type=3}j(C){this.element[this.name]=C===A?void 0:C}},v2=class extends h1{constructor(){super(...arguments),this.type=4}j(C){this.element.toggleAttribute(this.name,!!C&&C!==A)}},x2=class extends h1{constructor(C,H,V,L,r){super(C,H,V,L,r),this.type=5}_$AI(C,H=this){if((C=c1(this,C,H,0)??A)===w)return;let V=this._$AH,L=C===A&&V!==A||C.capture!==V.capture||C.once!==V.once||C.passive!==V.passive,r=C!==A&&(V===A||L);L&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,C),this._$AH=C}handleEvent(C){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,C):this._$AH.handleEvent(C)}},s2=class{constructor(C,H,V){this.element=C,this.type=6,this._$AN=void 0,this._$AM=H,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(C){c1(this,C)}},v3={M:_2,P:V1,A:U2,C:1,L:l3,R:n2,D:A3,V:c1,I:$1,H:h1,N:v2,U:x2,B:l2,F:s2},J0=I2.litHtmlPolyfillSupport;J0?.(Y1,$1),(I2.litHtmlVersions??=[]).push("3.3.3");x3=(M,C,H)=>{let V=H?.renderBefore??C,L=V._$litPart$;if(L===void 0){let r=H?.renderBefore??null;V._$litPart$=L=new $1(C.insertBefore(j1(),r),r,void 0,H??{})}return L._$AI(M),L}});var z2,O,C7,s3=n(()=>{E1();E1();L1();L1();z2=globalThis,O=class extends H1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let C=super.createRenderRoot();return this.renderOptions.renderBefore??=C.firstChild,C}update(C){let H=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(C),this._$Do=x3(H,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return w}};O._$litElement$=!0,O.finalized=!0,z2.litElementHydrateSupport?.({LitElement:O});C7=z2.litElementPolyfillSupport;C7?.({LitElement:O});(z2.litElementVersions??=[]).push("4.2.2")});var Z3=n(()=>{});var S=n(()=>{E1();L1();s3();Z3()});var c,u3=n(()=>{c=M=>(C,H)=>{H!==void 0?H.addInitializer(()=>{customElements.define(M,C)}):customElements.define(M,C)}});function u(M){return(C,H)=>typeof H=="object"?V7(M,C,H):((V,L,r)=>{let e=L.hasOwnProperty(r);return L.constructor.createProperty(r,V),e?Object.getOwnPropertyDescriptor(L,r):void 0})(M,C,H)}var H7,V7,K2=n(()=>{E1();H7={attribute:!0,type:String,converter:K1,reflect:!1,hasChanged:F1},V7=(M=H7,C,H)=>{let{kind:V,metadata:L}=H,r=globalThis.litPropertyMetadata.get(L);if(r===void 0&&globalThis.litPropertyMetadata.set(L,r=new Map),V==="setter"&&((M=Object.create(M)).wrapped=!0),r.set(H.name,M),V==="accessor"){let{name:e}=H;return{set(o){let i=C.get.call(this);C.set.call(this,o),this.requestUpdate(e,i,M,!0,o)},init(o){return o!==void 0&&this.C(e,void 0,M,o),o}}}if(V==="setter"){let{name:e}=H;return function(o){let i=this[e];C.call(this,o),this.requestUpdate(e,i,M,!0,o)}}throw Error("Unsupported decorator location: "+V)}});function f(M){return u({...M,state:!0,attribute:!1})}var S3=n(()=>{K2();});var c3=n(()=>{});var O1,D1=n(()=>{O1=(M,C,H)=>(H.configurable=!0,H.enumerable=!0,Reflect.decorate&&typeof C!="object"&&Object.defineProperty(M,C,H),H)});function N1(M,C){return(H,V,L)=>{let r=e=>e.renderRoot?.querySelector(M)??null;if(C){let{get:e,set:o}=typeof V=="object"?H:L??(()=>{let i=Symbol();return{get(){return this[i]},set(a){this[i]=a}}})();return O1(H,V,{get(){let i=e.call(this);return i===void 0&&(i=r(this),(i!==null||this.hasUpdated)&&o.call(this,i)),i}})}return O1(H,V,{get(){return r(this)}})}}var h3=n(()=>{D1();});var O3=n(()=>{D1();});var g3=n(()=>{D1();});var f3=n(()=>{D1();});var k3=n(()=>{D1();});var R=n(()=>{u3();K2();S3();c3();h3();O3();g3();f3();k3()});function u2(M,C){return new Date(Date.parse(M)+C*24*3600*1e3).toISOString().slice(0,10)}function B(M){let C=Math.floor(M/60),H=Math.floor(C/60);return C<1?"under a minute":H<1?`${C} min`:H>=48?`${Math.floor(H/24)} days`:C%60?`${H} h ${C%60} min`:`${H} h`}var g,Z2,N=n(()=>{"use strict";g=()=>Date.now()/1e3,Z2=class{constructor({locale:C,config:H}){this.formats=new Map;let V=Intl.DateTimeFormat().resolvedOptions().timeZone;this.timeZone=C.time_zone==="local"?V:H.time_zone,this.language=C.language;let L=Intl.DateTimeFormat(C.time_format==="system"?[]:C.language,{hour:"numeric"}).resolvedOptions().hour12,r=C.time_format==="12"||C.time_format!=="24"&&L;this.hourCycle=r?"h12":"h23"}format(C,H,V=this.language){let L=V+JSON.stringify(H),{timeZone:r,hourCycle:e}=this,o=this.formats.get(L)??Intl.DateTimeFormat(V,{timeZone:r,hourCycle:e,...H});return this.formats.set(L,o),o.format(C*1e3)}time(C){return this.format(C,{hour:"numeric",minute:"2-digit"})}hour(C){return this.hourCycle==="h12"?this.hourAlone(C):this.time(C)}hourAlone(C){return this.format(C,{hour:"numeric"})}minute(C){return Number(this.format(C,{minute:"numeric"},"en"))}timeOfDay(C){return this.format(C*60,{hour:"numeric",minute:"2-digit",timeZone:"UTC"})}span({start:C,end:H}){return`${this.time(C)} \u2013 ${this.time(H)}`}date(C){return this.format(C,{dateStyle:"short"},"sv")}calendarDay(C){let H={weekday:"short",day:"numeric",month:"short",timeZone:"UTC"},V=C.slice(0,4)===this.date(g()).slice(0,4)?void 0:"numeric";return this.format(Date.parse(C)/1e3,{...H,year:V})}dayName(C){let H=this.date(g());return C===H?"Today":C===u2(H,-1)?"Yesterday":this.calendarDay(C)}dayOf(C){return this.dayName(this.date(C))}}});function g1(M,C,H){M.dispatchEvent(new CustomEvent(C,{detail:H,bubbles:!0,composed:!0}))}function Q(M){M.ctrlKey||M.metaKey||M.shiftKey||(M.preventDefault(),history.pushState(null,"",M.currentTarget.href),g1(window,"location-changed"))}function M1(M){let{code:C,message:H}=M;return C==="unauthorized"?"Your account does not have permission for this.":H??"The connection to Home Assistant was lost."}var r1=n(()=>{"use strict"});var W1=n(()=>{"use strict"});function Z(M){return t`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${M}></path></svg>`}function S2(M){return Z(L7[M.kind]??Q5)}function F(M,C,H,V=!1){return t`<button class="round" aria-label=${C} title=${C} ?disabled=${V} @click=${H}>
    ${Z(M)}
  </button>`}var L7,P=n(()=>{"use strict";b();S();L7={bathroom:D5,bedroom:n5,dining_room:U5,hall:h5,kitchen:S5,living_room:_5,office:c5,outdoor:K5,resident:A5,toilet:a2,utility:j5}});function w3(M,C){if(M===null)return{name:"Unavailable",colour:"#8e8e8e",glyph:Z(f5)};let H=C.find(e=>e.id===M)?.name??M,V=y3.get(M);if(V)return{name:H,colour:V[0],glyph:Z(V[1])};let L=C.filter(e=>!y3.has(e.id)).findIndex(e=>e.id===M),r=H.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase();return{name:H,colour:b3[Math.max(L,0)%b3.length],glyph:t`<span class="icon initial" aria-hidden="true">${r}</span>`}}function o1({colour:M,glyph:C}){return t`<span class="badge" style="--colour:${M}">${C}</span>`}function I1({colour:M,glyph:C,name:H}){return t`<span class="tag" style="--colour:${M}">${C}<span>${H}</span></span>`}var y3,b3,f1=n(()=>{"use strict";b();S();P();y3=new Map([["away",["#78909c",k5]],["sleeping",["#5c6bc0",m5]],["cooking",["#ef6c00",F5]],["eating",["#b88a00",W5]],["washing_dishes",["#009688",N5]],["bathroom",["#00a0b5",g5]],["showering",["#1e88e5",$5]],["toileting",["#a1786a",a2]],["working",["#43a047",b5]],["watching_tv",["#ab47bc",G5]],["relaxing",["#ec407a",I5]],["other",["#8e8e8e",O5]]]),b3=["#e53935","#7e57c2","#8a9122","#0277bd","#c2185b","#2e7d62","#b5651d"]});var W,k1=n(()=>{"use strict";S();W=x`
  button, .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 6px; flex: none;
    min-height: 40px; padding: 0 12px; border: 0; border-radius: 20px;
    background: none; color: var(--accent); font: inherit; font-weight: 500;
    text-decoration: none; cursor: pointer; -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:enabled:hover, .button:hover { background-image: linear-gradient(var(--faint) 0 0); }
  }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  button:disabled { opacity: 0.4; cursor: default; }
  .tonal { padding: 0 16px; background-color: color-mix(in srgb, var(--primary-color) 14%, transparent); }
  .filled {
    padding: 0 18px;
    background-color: var(--primary-color); color: var(--text-primary-color);
  }
  .danger { color: var(--error-color); }
  .round { --icon: 24px; width: 40px; padding: 0; color: inherit; }
  .chip {
    --icon: 18px;
    max-width: 100%; min-height: 36px; border: 1px solid var(--line); border-radius: 8px;
    background-color: var(--surface); color: inherit;
  }
  .chip > :last-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .chip[aria-pressed="true"], .picker [aria-pressed="true"] {
    border-color: var(--colour);
    background-color: color-mix(in srgb, var(--colour) 16%, var(--surface));
  }
  .picker { display: grid; grid-template-columns: repeat(auto-fill, minmax(98px, 1fr)); gap: 8px; }
  .picker button {
    --icon: 24px;
    flex-direction: column; gap: 4px; min-height: 68px; padding: 6px 2px;
    border: 2px solid transparent; border-radius: 12px;
    background-color: var(--faint); color: inherit;
    font-size: 12px; font-weight: 400; overflow-wrap: anywhere;
  }
  .picker .icon { color: var(--colour); }
  .picker [aria-pressed="true"] { font-weight: 700; }
  select {
    height: 40px; padding: 0 6px; border: 1px solid var(--line); border-radius: 8px;
    background: var(--surface); color: inherit; font: inherit;
  }
  summary { padding: 8px 0; color: var(--secondary-text-color); cursor: pointer; }
`});var I,y1=n(()=>{"use strict";S();I=x`
  :host {
    --text: var(--primary-text-color);
    --surface: var(--card-background-color);
    --line: var(--divider-color);
    --faint: color-mix(in srgb, var(--text) 6%, transparent);
    /* The theme's primary colour is too pale to read as text on white. */
    --accent: color-mix(in srgb, var(--primary-color) 72%, var(--text));
    --colour: var(--primary-color);
    display: block;
    color: var(--text);
    line-height: 1.45;
  }
  * { box-sizing: border-box; }
  h1, h2, h3, p, ul { margin: 0; padding: 0; overflow-wrap: anywhere; }
  h2 { font-size: 18px; font-weight: 500; }
  h3 { font-size: 14px; font-weight: 500; }
  ul { list-style: none; }
  b { font-weight: 500; }
  .muted { color: var(--secondary-text-color); }
  .small { font-size: 12px; }
  .figure { font-variant-numeric: tabular-nums; white-space: nowrap; }
  .row { display: flex; align-items: center; gap: 12px; }
  .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; min-width: 0; }
  .stack { display: flex; flex-direction: column; gap: 16px; }
  .stack.tight { gap: 8px; }
  .grow { flex: 1; min-width: 0; }
  .cut, .tag > :last-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  .icon { flex: none; width: var(--icon, 20px); height: var(--icon, 20px); fill: currentColor; }
  .initial {
    display: inline-grid; place-content: center;
    font-size: calc(var(--icon, 20px) * 0.85); font-weight: 700;
  }
  .badge {
    --icon: calc(var(--badge, 40px) * 0.58);
    display: grid; place-content: center; flex: none;
    width: var(--badge, 40px); height: var(--badge, 40px); border-radius: 50%;
    background: color-mix(in srgb, var(--colour) 20%, transparent);
  }
  .badge .icon, .tag .icon, .tinted > .icon { color: color-mix(in srgb, var(--colour) 85%, var(--text)); }
  .tag {
    --icon: 16px;
    display: inline-flex; align-items: center; gap: 6px; max-width: 100%; height: 26px;
    padding: 0 10px 0 8px; border-radius: 13px; font-size: 12px;
    background: color-mix(in srgb, var(--colour) 14%, transparent);
  }
  .meter { display: block; height: 6px; border-radius: 3px; background: var(--line); overflow: hidden; }
  .meter > span { display: block; height: 100%; border-radius: inherit; background: var(--colour); }
  .segment {
    --icon: 14px;
    display: flex; align-items: center; justify-content: center; gap: 4px; overflow: hidden;
    container-type: inline-size; background: var(--colour); color: #fff;
  }
  @container (max-width: 15px) { .segment > * { display: none; } }

  .note {
    display: flex; gap: 12px; padding: 12px; border-radius: 8px;
    background: color-mix(in srgb, var(--colour) 12%, transparent);
  }
  .note > .icon { color: var(--colour); }
  .problem { --colour: var(--error-color); }
  .empty {
    --badge: 56px;
    display: flex; flex-direction: column; align-items: center; gap: 8px;
    max-width: 440px; margin: auto; padding: 32px 16px; text-align: center;
  }
  .empty h3 { font-size: 16px; }
  .loading { display: grid; gap: 12px; padding: 16px; text-align: center; }
  .bone { height: 36px; border-radius: 8px; background: var(--faint); }
  @media (prefers-reduced-motion: no-preference) {
    .bone { animation: pulse 0.9s ease-in-out infinite alternate; }
    .meter > span { transition: width 0.3s; }
  }
  @keyframes pulse { to { opacity: 0.35; } }
`});var a1,q2=n(()=>{"use strict";b();S();R();k1();P();y1();a1=class extends O{constructor(){super(...arguments);this.heading="";this.subheading=""}firstUpdated(){let H=document.activeElement;for(;H?.shadowRoot?.activeElement;)H=H.shadowRoot.activeElement;this.opener=H,this.dialog.showModal()}disconnectedCallback(){super.disconnectedCallback(),this.opener?.focus({preventScroll:!0})}onPointerDown(H){H.target===this.dialog&&this.dialog.close()}render(){return t`<dialog
      aria-labelledby="heading"
      @close=${()=>this.dispatchEvent(new Event("closed"))}
      @mousedown=${this.onPointerDown}
    >
      <div class="sheet">
        <header class="row">
          ${F(e2,"Close",()=>this.dialog.close())}
          <div class="grow">
            <h2 id="heading">${this.heading}</h2>
            <div class="muted">${this.subheading}</div>
          </div>
        </header>
        <div class="body"><slot></slot></div>
        <slot name="actions"></slot>
      </div>
    </dialog>`}};a1.styles=[I,W,x`
      :host { display: contents; }
      dialog {
        width: 480px; max-width: 100vw; max-height: none; padding: 0; border: 0;
        border-radius: var(--ha-dialog-border-radius, 24px);
        background: var(--surface); color: inherit;
        box-shadow: 0 8px 32px rgb(0 0 0 / 0.3);
      }
      dialog::backdrop { background: rgb(0 0 0 / 0.5); }
      .sheet { display: flex; flex-direction: column; max-height: 90dvh; }
      header { padding: 12px 24px 8px 12px; gap: 8px; }
      h2 { font-size: 20px; }
      .body { padding: 8px 24px 24px; overflow-y: auto; }
      ::slotted([slot="actions"]) { padding: 0 24px 20px; }
      @media (max-width: 500px) {
        dialog { width: 100vw; margin-bottom: 0; border-radius: 24px 24px 0 0; }
        .sheet { padding-bottom: env(safe-area-inset-bottom); }
        .body { padding-inline: 16px; }
        ::slotted([slot="actions"]) { padding-inline: 16px; }
      }
    `],l([u()],a1.prototype,"heading",2),l([u()],a1.prototype,"subheading",2),l([N1("dialog")],a1.prototype,"dialog",2),a1=l([c("home-activity-dialog")],a1)});var c2,B3=n(()=>{"use strict";c2=class{constructor(C,H){this.connection=C;this.timeZone=H}send(C,H={}){return this.connection.sendMessagePromise({type:`home_activity/${C}`,...H})}today(){return this.send("today",{time_zone:this.timeZone})}explain(C){return this.send("explain",{resident:C})}correct(C,H){return this.send("correct",{resident:C,activity:H})}day(C){return this.send("day",{date:C,time_zone:this.timeZone})}labels({start:C,end:H}){return this.send("labels",{start:C,end:H})}saveLabel({id:C,start:H,end:V,activity:L,resident:r}){return this.send("save_label",{label:C??void 0,start:H,end:V,activity:L,resident:r})}deleteLabel(C){return this.send("delete_label",{label:C})}undo(C){return this.send("undo",{edit:C})}answer(C,H){return this.send("answer",{question:C,activity:H})}model(){return this.send("model")}retrain(){return this.send("retrain")}cancelRetrain(){return this.send("cancel_retrain")}goBack(){return this.send("go_back")}gates(){return this.send("gates")}routine(C,H){return this.send("routine",{resident:C,days:H,time_zone:this.timeZone})}}});var h2,P3=n(()=>{"use strict";h2=class{constructor(C,H){this.connection=C;this.receive=H;this.closed=!1;this.forget=()=>{clearTimeout(this.timer),this.unsubscribe=void 0};this.open=async()=>{this.forget();try{this.unsubscribe=await this.connection.subscribeMessage(this.receive,{type:"home_activity/subscribe"},{resubscribe:!1}),this.closed&&this.close()}catch(C){if(this.closed)return;let H=C.code==="unauthorized";this.receive({state:H?"unauthorized":"starting"}),H||(this.timer=window.setTimeout(this.open,5e3))}};C.addEventListener("ready",this.open),C.addEventListener("disconnected",this.forget),this.open()}close(){this.closed=!0,this.connection.removeEventListener("ready",this.open),this.connection.removeEventListener("disconnected",this.forget),this.unsubscribe?.().catch(()=>{}),this.forget()}}});var O2,T3=n(()=>{"use strict";f1();W1();O2=class{constructor(C,H,V){this.status=C;this.api=H;this.clock=V}get residents(){return this.status.people.slice(1)}activity(C){return w3(C,this.status.activities)}person(C){return this.status.people.find(H=>H.id===C)??this.status.people[0]}who(C){return C===""&&this.residents.length?"Everyone":this.person(C).name}areas(C){return this.status.areas.filter(H=>C.includes(H.id))}}});function r7(M,C){return["connection","locale","config","dockedSidebar"].some(V=>M?.[V]!==C?.[V])}var M7,A1,j2=n(()=>{"use strict";S();R();B3();N();P3();T3();M7=2e4;A1=class extends O{connectedCallback(){super.connectedCallback(),this.ticker=window.setInterval(()=>this.requestUpdate("status",void 0),M7),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.ticker),this.feed?.close(),this.feed=void 0}willUpdate(C){if(this.hass){if(this.isConnected&&(this.feed??=new h2(this.hass.connection,H=>{this.status=H})),C.has("hass")||!this.tools){let H=new Z2(this.hass);this.tools=[new c2(this.hass.connection,H.timeZone),H]}this.home=this.status?.state==="ready"?new O2(this.status,...this.tools):void 0}}};l([u({attribute:!1,hasChanged:r7})],A1.prototype,"hass",2),l([f()],A1.prototype,"status",2)});function z(M,C){let H=V=>100*Math.min(Math.max((V-C.start)/(C.end-C.start),0),1);return`left:${H(M.start)}%;width:${H(M.end)-H(M.start)}%`}function X(M,C="var(--primary-color)"){return t`<span class="meter" aria-hidden="true" style="--colour:${C}">
    <span style="width:${100*M}%"></span>
  </span>`}function g2(M){return M.map(C=>t`<span class="tag">${S2(C)}<span>${C.name}</span></span>`)}function f2(M,C,H,V){return C.length<2?A:t`<div class="wrap" role="group" aria-label=${M}>
    ${C.map(({id:L,name:r})=>t`<button class="chip" aria-pressed=${L===H} @click=${()=>V(L)}>
        ${L===H?Z(r2):A}<span>${r}</span>
      </button>`)}
  </div>`}function k2(M,C,H){return t`<div class="picker" role="group" aria-label="Activity">
    ${M.status.activities.map(({id:V})=>{let{colour:L,glyph:r,name:e}=M.activity(V);return t`<button style="--colour:${L}" aria-pressed=${V===H} @click=${()=>C(V)}>
        ${r}<span>${e}</span>
      </button>`})}
  </div>`}var _=n(()=>{"use strict";b();S();P()});function K(M,C,H,V=A){return t`<div class="empty">
    <span class="badge">${Z(M)}</span>
    <h3>${C}</h3>
    <p class="muted">${H}</p>
    ${V}
  </div>`}function J1(M,C="Loading\u2026"){return t`<div class="loading" role="status">
    ${Array.from({length:M},()=>t`<div class="bone"></div>`)}
    <span class="muted small">${C}</span>
  </div>`}function y2(M,C){let H=t`<button class="tonal" @click=${C}>Try again</button>`;return t`<div class="problem" role="alert">
    ${K(L2,"This could not be loaded",M1(M),H)}
  </div>`}function d1(M){return M?t`<p class="note problem" role="alert">${Z(L2)}${M}</p>`:A}function b2(M){let C=t`<a class="button tonal" href=${X2} @click=${Q}>Open settings</a>`;switch(M?.state){case"not_set_up":return K(y5,"Home Activity is not running","Add or enable it under Devices & services.",C);case"failed":return K(L2,"Home Activity could not start","Its settings page and Repairs say why.",C);case"starting":return K(z5,"Getting to know your home","This shows as soon as it is ready.");case"unauthorized":return K(w5,"No access","Your account may not read the entities that Home Activity uses.");default:return J1(3)}}var X2,Y=n(()=>{"use strict";b();S();r1();P();X2="/config/integrations/integration/home_activity"});var k,p1,m1,E,w2,q=n(()=>{"use strict";k=M=>`${Math.round(M*100)}%`,p1=M=>`${k(Math.min(M,.99))} sure`,m1=M=>M.reduce((C,H)=>C+H,0),E=(M,C)=>`${M} ${C}${M===1?"":"s"}`,w2=M=>new Intl.ListFormat("en-GB").format(M)});function Y2(M){for(let C of R3)if(typeof(M[C]??!0)!="boolean")throw new Error(`${C} must be true or false`)}var R3,e7,F3,E3=n(()=>{"use strict";R3=["show_residents","show_areas","show_today"],e7={title:"Title",entity:"Whose activity",show_residents:"Show each resident",show_areas:"Show the active areas",show_today:"Show today"};F3={schema:[{name:"title",selector:{text:{}}},{name:"entity",selector:{entity:{filter:{integration:"home_activity",domain:"sensor",device_class:"enum"}}}},...R3.map(M=>({name:M,default:!0,selector:{boolean:{}}}))],computeLabel:({name:M})=>e7[M],computeHelper:({name:M})=>M==="entity"?"Leave empty for the whole household.":void 0,assertConfig:Y2}});var e1,$3,T,D3,N3=n(()=>{E1();e1={INITIAL:0,PENDING:1,COMPLETE:2,ERROR:3},$3=Symbol(),T=class{get taskComplete(){return this.t||(this.i===1?this.t=new Promise(((C,H)=>{this.o=C,this.h=H})):this.i===3?this.t=Promise.reject(this.l):this.t=Promise.resolve(this.u)),this.t}constructor(C,H,V){this.p=0,this.i=0,(this._=C).addController(this);let L=typeof H=="object"?H:{task:H,args:V};this.v=L.task,this.j=L.args,this.m=L.argsEqual??D3,this.k=L.onComplete,this.A=L.onError,this.autoRun=L.autoRun??!0,"initialValue"in L&&(this.u=L.initialValue,this.i=2,this.O=this.T?.())}hostUpdate(){this.autoRun===!0&&this.S()}hostUpdated(){this.autoRun==="afterUpdate"&&this.S()}T(){if(this.j===void 0)return;let C=this.j();if(!Array.isArray(C))throw Error("The args function must return an array");return C}async S(){let C=this.T(),H=this.O;this.O=C,C===H||C===void 0||H!==void 0&&this.m(H,C)||await this.run(C)}async run(C){let H,V;C??=this.T(),this.O=C,this.i===1?this.q?.abort():(this.t=void 0,this.o=void 0,this.h=void 0),this.i=1,this.autoRun==="afterUpdate"?queueMicrotask((()=>this._.requestUpdate())):this._.requestUpdate();let L=++this.p;this.q=new AbortController;let r=!1;try{H=await this.v(C,{signal:this.q.signal})}catch(e){r=!0,V=e}if(this.p===L){if(H===$3)this.i=0;else{if(r===!1){try{this.k?.(H)}catch{}this.i=2,this.o?.(H)}else{try{this.A?.(V)}catch{}this.i=3,this.h?.(V)}this.u=H,this.l=V}this._.requestUpdate()}}abort(C){this.i===1&&this.q?.abort(C)}get value(){return this.u}get error(){return this.l}get status(){return this.i}render(C){switch(this.i){case 0:return C.initial?.();case 1:return C.pending?.();case 2:return C.complete?.(this.value);case 3:return C.error?.(this.error);default:throw Error("Unexpected status: "+this.i)}}},D3=(M,C)=>M===C||M.length===C.length&&M.every(((H,V)=>!F1(H,C[V])))});var n1=n(()=>{N3()});var t7,b1,W3=n(()=>{"use strict";n1();S();R();N();r1();k1();_();y1();t7=300,b1=class extends O{constructor(){super(...arguments);this.resident="";this.today=new T(this,{task:([H])=>H.today(),args:()=>{let{api:H,status:V}=this.home,{activity:L}=this.home.person(this.resident),r=Math.floor(g()/t7);return[H,V.model_revision,V.label_revision,L,r]}})}stretches(H){let{activity:V,since:L}=this.home.person(this.resident),r=H.stretches[this.resident]??[],e=Math.max(r.at(-1)?.end??H.start,L);return V&&e<g()?[...r,{activity:V,start:e,end:g()}]:r}render(){let H=this.today.value;if(this.today.status===e1.ERROR)return t`<div class="row muted small" role="alert">
        <span class="grow">Today could not be loaded.</span>
        <button @click=${()=>this.today.run()}>Try again</button>
      </div>`;if(!H)return t`<div class="bone" role="status" aria-label="Loading today"></div>`;let{clock:V}=this.home,L=this.stretches(H),r=new Map;for(let{activity:e,start:o,end:i}of L)r.set(e,(r.get(e)??0)+i-o);return t`<a class="strip" href="/home-activity/timeline" aria-label="Open today's timeline" @click=${Q}>
        ${L.map(e=>{let{colour:o,glyph:i,name:a}=this.home.activity(e.activity);return t`<span class="segment" style="--colour:${o};${z(e,H)}"
            title="${a}, ${V.span(e)}">${i}</span>`})}
      </a>
      <div class="hours muted" aria-hidden="true">
        ${[6,12,18].map(e=>{let o=H.start+e*3600;return t`<span style=${z({start:o,end:o},H)}>${V.hour(o)}</span>`})}
      </div>
      <ul class="wrap small" aria-label="Today so far">
        ${[...r].filter(([,e])=>e>=60).sort((e,o)=>o[1]-e[1]).map(([e,o])=>{let{colour:i,glyph:a,name:p}=this.home.activity(e);return t`<li class="tinted" style="--colour:${i}">
              ${a}<span class="cut">${p}</span><span class="muted figure">${B(o)}</span>
            </li>`})}
      </ul>`}};b1.styles=[I,W,x`
      .bone { height: 66px; }
      .strip {
        display: block; position: relative; height: 28px; overflow: hidden;
        border-radius: 8px; background: var(--faint); text-decoration: none;
      }
      .segment { position: absolute; height: 100%; }
      .hours { position: relative; height: 22px; padding-top: 2px; font-size: 11px; }
      .hours span { position: absolute; display: flex; justify-content: center; white-space: nowrap; }
      ul.wrap { gap: 2px 12px; }
      li { --icon: 14px; display: flex; align-items: center; gap: 4px; max-width: 100%; }
    `],l([u({attribute:!1})],b1.prototype,"home",2),l([u()],b1.prototype,"resident",2),b1=l([c("home-activity-today")],b1)});var B2,w1,I3=n(()=>{"use strict";n1();b();S();R();f1();k1();P();_();Y();y1();q();B2=(M,C,H)=>C.length?t`<section class="stack tight"><h3>${M}</h3><div class=${H}>${C}</div></section>`:A,w1=class extends O{constructor(){super(...arguments);this.resident="";this.explanation=new T(this,{task:([H])=>this.home.api.explain(H),args:()=>[this.resident,this.home.person(this.resident).activity]})}render(){let{status:H,value:V,error:L}=this.explanation;return H===e1.ERROR?y2(L,()=>this.explanation.run()):V?this.content(V):J1(3)}content(H){let V=this.home.activity(H.activity),{told:L}=this.home.person(this.resident),r=[...H.supporting,...H.opposing].map(({weight:i})=>Math.abs(i)),e=(i,a)=>p=>t`<div class="row tinted" style="--colour:${a}">
        ${Z(i)}<p class="grow">${p.text}</p>
        ${X(Math.abs(p.weight)/Math.max(...r),a)}
      </div>`,o=H.runners_up.filter(({confidence:i})=>i>0).map(({activity:i,confidence:a})=>{let p=this.home.activity(i);return I1({...p,name:`${p.name} ${k(a)}`})});return t`<div class="stack">
      ${L?t`<p class="note">${Z(i2)}Someone said what is happening, and that holds for now.</p>`:A}
      <div class="row">
        ${o1(V)}<h2 class="grow">${V.name}</h2>
        ${L?A:t`<span class="muted figure">${p1(H.confidence)}</span>`}
      </div>
      ${r.length||L?A:t`<p class="muted">No sensor stands out. It goes by the time of day and what came before.</p>`}
      ${B2("Speaks for it",H.supporting.map(e(o2,"var(--success-color)")),"stack tight")}
      ${B2("Speaks against it",H.opposing.map(e(R5,"var(--error-color)")),"stack tight")}
      ${B2(L?"The sensors suggest":"It could also be",o,"wrap")}
      ${B2("Active areas",g2(this.home.areas(this.home.status.forwarded)),"wrap")}
    </div>`}};w1.styles=[I,W,x`.meter { flex: none; width: 72px; }`],l([u({attribute:!1})],w1.prototype,"home",2),l([u()],w1.prototype,"resident",2),w1=l([c("home-activity-why")],w1)});var U3={};a5(U3,{Card:()=>J});var J,_3,G3=n(()=>{"use strict";b();S();R();N();r1();W1();f1();k1();q2();P();j2();_();Y();y1();q();E3();W3();I3();J=class extends A1{constructor(){super(...arguments);this.config={}}setConfig(H){Y2(H),this.config=H}getCardSize(){return 4+(this.home?.residents.length??0)}getGridOptions(){return{columns:12,min_columns:9}}render(){return t`<ha-card>
        ${this.config.title?t`<h1 class="cut">${this.config.title}</h1>`:A}
        ${this.home?this.content(this.home):b2(this.status)}
      </ha-card>
      ${this.home?this.dialog(this.home):A}`}content(H){let{entity:V,show_residents:L=!0,show_areas:r=!0,show_today:e=!0}=this.config,{people:o,forwarded:i}=H.status,a=V?o.find(v=>v.entity_id===V):o[0];if(!a){let v=`${V} is not one of Home Activity's. Edit the card to pick another.`;return K(d5,"No such activity sensor",v)}let p=L&&a.id===""?H.residents:[],d=H.areas(i);return t`<div class="stack content">
      <ul class="stack tight">
        ${[a,...p].map(v=>this.person(H,v,v===a))}
      </ul>
      ${r?t`<div class="wrap areas" role="group" aria-label="Active areas">
              <span class="muted small">${d.length?"Active areas":"No area is active"}</span>
              ${g2(d)}
            </div>`:A}
      ${e?t`<home-activity-today .home=${H} .resident=${a.id}></home-activity-today>`:A}
      ${a.can_label?this.invitation(H):A}
    </div>`}person(H,V,L){let r=H.activity(V.activity),e=(o,i)=>t`<button
      aria-label="${i} ${V.name}"
      @click=${()=>{this.asking={what:o,resident:V.id}}}
    >${i}</button>`;return t`<li class="row person ${L?"main":""}">
      ${o1(r)}
      <div class="grow">
        <div class="name muted small cut">${V.name}</div>
        <div class="activity cut" title=${r.name}>${r.name}</div>
        <div class="muted small">
          ${V.activity?`${V.told?"As told":p1(V.confidence)} \xB7 ${B(g()-V.since)}`:V.waiting?"Ready after the next retrain":"No sensor can be seen"}
        </div>
      </div>
      <div class="asks">
        ${V.activity?e("why","Why?"):A}
        ${V.can_label?e("wrong","Wrong?"):A}
      </div>
    </li>`}invitation({status:{questions:H,taught:V}}){return V&&!H.length?A:t`<a class="button tonal invitation" href="/home-activity/timeline" @click=${Q}>
      <span class="grow">
        ${H.length?`${E(H.length,"question")} for you`:"These are first guesses. Teach it"}
      </span>
      ${Z(R1)}
    </a>`}dialog(H){if(!this.asking)return A;let{what:V,resident:L,error:r}=this.asking,e=H.person(L),o=()=>{this.asking=void 0};if(V==="why")return t`<home-activity-dialog heading="Why this answer?" subheading=${e.name} @closed=${o}>
        <home-activity-why .home=${H} .resident=${L}></home-activity-why>
      </home-activity-dialog>`;let i=a=>H.api.correct(L,a).then(o,p=>{this.asking={what:V,resident:L,error:M1(p)}});return t`<home-activity-dialog heading="What is happening?" subheading=${H.who(L)} @closed=${o}>
      <div class="stack">${d1(r)}${k2(H,i)}</div>
    </home-activity-dialog>`}};J.getConfigForm=()=>F3,J.getStubConfig=()=>({}),J.styles=[I,W,x`
      ha-card { display: block; height: 100%; }
      h1 { padding: 16px 16px 0; font-size: var(--ha-card-header-font-size, 24px); font-weight: 400; }
      .content { gap: 12px; padding: 16px; }
      .person { line-height: 1.3; }
      .person:not(.main) .badge { margin-inline: 8px; }
      .activity { font-weight: 500; }
      .main { --badge: 56px; }
      .main .activity { font-size: 22px; font-weight: 400; }
      .main:not(:last-child) { padding-bottom: 12px; margin-bottom: 4px; border-bottom: 1px solid var(--line); }
      .asks { display: flex; margin-inline: -8px; }
      .asks button { padding: 0 8px; }
      .areas { min-height: 26px; gap: 6px; }
      .invitation { border-radius: 10px; padding-inline: 12px 8px; }
    `],l([f()],J.prototype,"config",2),l([f()],J.prototype,"asking",2),J=l([c("home-activity-card")],J);_3=window;_3.customCards??=[];_3.customCards.push({type:"home-activity-card",name:"Home Activity",description:"What everyone at home is doing, and why. Correct it in two taps.",preview:!0})});var z3,i7,C2,Q3,J2,K3,M6,r6,q3=n(()=>{L1();z3=Symbol.for(""),i7=M=>{if(M?.r===z3)return M?._$litStatic$},C2=(M,...C)=>({_$litStatic$:C.reduce((H,V,L)=>H+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(V)+M[L+1],M[0]),r:z3}),Q3=new Map,J2=M=>(C,...H)=>{let V=H.length,L,r,e=[],o=[],i,a=0,p=!1;for(;a<V;){for(i=C[a];a<V&&(r=H[a],(L=i7(r))!==void 0);)i+=L+C[++a],p=!0;a!==V&&o.push(r),e.push(i),a++}if(a===V&&e.push(C[V]),p){let d=e.join("$$lit$$");(C=Q3.get(d))===void 0&&(e.raw=e,Q3.set(d,C=e)),H=o}return M(C,...H)},K3=J2(t),M6=J2(p3),r6=J2(m3)});var j3=n(()=>{q3()});var U,H2=n(()=>{"use strict";n1();S();R();r1();_();Y();U=class extends O{constructor(){super(...arguments);this.resident=""}loaded(H,V){return H.status===e1.ERROR?t`<div class="card">${y2(H.error,()=>H.run())}</div>`:H.value===void 0?t`<div class="card">${J1(5)}</div>`:V(H.value)}whose(H,V=this.resident){return f2("Whose activity",H,V,L=>g1(this,"resident-chosen",L))}};l([u({attribute:!1})],U.prototype,"home",2),l([u()],U.prototype,"resident",2)});var G,B1=n(()=>{"use strict";S();k1();y1();G=[I,W,x`
    .card {
      min-width: 0; padding: 16px;
      border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--line));
      border-radius: var(--ha-card-border-radius, 12px);
      background: var(--ha-card-background, var(--surface));
      box-shadow: var(--ha-card-box-shadow, none);
    }
    .columns {
      display: grid; gap: 16px;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
    }
    .between { justify-content: space-between; }
    .lines > li { padding-block: 10px; border-top: 1px solid var(--line); }
    .lines > li:last-child { padding-bottom: 0; }
    .big { font-size: 28px; line-height: 1.2; }
    .stale { opacity: 0.5; }
  `]});var X3,o7,a7,V2,Y3=n(()=>{"use strict";n1();b();S();R();f1();P();_();Y();q();H2();B1();X3=6,o7={no_data:"It has no history yet",constant:"It never changes",uninformative:"It says nothing about any activity",new:"It is new, and joins at the next retrain",excluded:"It is left out in the options"},a7={unavailable:"Unavailable for a day or more",stuck:"Seems to be stuck",silent:"Has gone silent"},V2=class extends U{constructor(){super(...arguments);this.gates=new T(this,{task:([H])=>H.gates(),args:()=>[this.home.api,this.home.status.model_revision]})}render(){return this.home.status.areas.length?this.loaded(this.gates,V=>this.content(V)):t`<div class="card">${K(t2,"No areas yet","Give your sensors an area in Home Assistant, and it appears here by itself.")}</div>`}content({reduction:H,gates:V}){return t`<div class="stack">
      <section class="card row intro">
        <div><div class="big figure">${k(H)}</div><div class="muted small">held back</div></div>
        <p class="grow">
          Each area has a gate, which opens only when something there looks like an activity.
          <span class="muted">Holding the rest back keeps quiet rooms from confusing the answer.</span>
        </p>
      </section>
      <div class="columns">
        ${this.home.status.areas.map(L=>{let r=V.find(({id:e})=>e===L.id);return r?this.area(L,r):A})}
      </div>
    </div>`}area(H,V){let L=this.home.status.forwarded.includes(H.id),[r,e]=[V.entities.slice(0,X3),V.entities.slice(X3)];return t`<section class="card stack" aria-label=${H.name}>
      <div class="row ${L?"":"closed"}">
        <span class="badge">${S2(H)}</span>
        <h2 class="grow">${H.name}</h2>
        <span class="tag"><span>${L?"Open now":"Closed now"}</span></span>
      </div>
      ${V.held_back===null?t`<p class="muted">Nothing here is in use, so this area has no gate yet.</p>`:t`<div class="stack tight">
              <div class="row between"><h3>Held back</h3><span class="figure">${k(V.held_back)} of the time</span></div>
              ${X(V.held_back)}
            </div>
            <div class="stack tight">
              <h3>Opens for</h3>
              <div class="wrap">
                ${V.opened_by.map(o=>I1(this.home.activity(o)))}
                ${V.opened_by.length?A:t`<span class="muted">No activity in particular</span>`}
              </div>
            </div>`}
      ${r.length?t`<div>
              <h3>What matters</h3>${this.entities(r)}
              ${e.length?t`<details><summary>${e.length} more</summary>${this.entities(e)}</details>`:A}
            </div>`:A}
      ${V.ignored.length?t`<details ?open=${V.ignored.length<=3}>
              <summary class="heading">Ignored (${V.ignored.length})</summary>
              <ul>${V.ignored.map(({name:o,entity_id:i,reason:a})=>t`<li title=${i}>
                  <p>${o}</p><p class="muted small">${o7[a]}</p>
                </li>`)}</ul>
            </details>`:A}
    </section>`}entities(H){return t`<ul>${H.map(({name:V,entity_id:L,importance:r,ailment:e})=>t`<li class="row" title=${L}>
        <div class="grow">
          <p>${V}</p>
          ${e?t`<p class="ailment tinted small">${Z(p5)}${a7[e]}</p>`:A}
        </div>
        ${X(r)}<span class="share muted small figure">${k(r)}</span>
      </li>`)}</ul>`}};V2.styles=[G,x`
      .intro { gap: 20px; }
      .closed { --colour: var(--secondary-text-color); }
      li { margin-top: 6px; }
      li .meter { flex: none; width: 80px; }
      .share { width: 30px; text-align: end; }
      .heading { padding: 0; color: inherit; font-weight: 500; }
      .ailment { --colour: var(--warning-color); --icon: 14px; display: flex; align-items: center; gap: 4px; }
    `],V2=l([c("home-activity-areas")],V2)});function C5(M){let C=M.length-J3;return w2(C>1?[...M.slice(0,J3),`${C} more`]:M)}function A7(M,{changes:C,rejected:H,residents:V}){if(H){let{challenger:d,incumbent:v}=H;if(d===null||v===null)return["Nothing: this model is the better taught, so it stays."];let[m,s]=[k(d),k(v)];return[`Nothing: on your labels the new model scored ${m===s?"slightly worse":`worse (${m} against ${s})`}, so this one stays.`]}if(!C)return["This is the first model."];let{learned:L,forgotten:r,now_used:e,no_longer_used:o}=C,i=d=>C5(d.map(v=>M.activity(v).name)),p=[...V.flatMap(({id:d,accuracy:v,previous_accuracy:m,new_examples:s})=>{let y=V.length>1?` for ${M.person(d).name}`:"",[i1,s1]=[m,v].map(i5=>i5!==null&&k(i5));return[s>0&&`It learned from ${E(s,"more example")}${y}.`,s<0&&`It has ${E(-s,"example")} fewer${y}.`,s1&&!i1&&`It has its first score${y}.`,s1&&i1&&s1!==i1&&`Its score${y} went from ${i1} to ${s1}.`]}),L.length>0&&`It now knows ${i(L)}.`,r.length>0&&`It no longer knows ${i(r)}.`,e.length>0&&`It now uses ${C5(e)}.`,o.length>0&&`It no longer uses ${C5(o)}.`].filter(d=>!!d);return p.length?p:["Nothing that shows: the examples, entities and scores are the same."]}function C0(M,C){return t`<ul class="changes">${A7(M,C).map(H=>t`<li>${H}</li>`)}</ul>`}var J3,H0=n(()=>{"use strict";S();q();J3=3});function H5(M){return M>=.9?"Very good":M>=.75?"Good":M>=.5?"Fair":"Poor"}function d7(M,{score:C,mistaken_for:H,examples:V}){if(!C)return t`<p class="muted">${V?"Too few labels to test it on.":"No labels yet to test it on."}</p>`;let L=H.map(({activity:r,share:e})=>`${M.activity(r).name} (${k(e)})`);return t`<p>
      ${C.recall?`Notices ${k(C.recall)} of it, and is right ${k(C.precision)} of the times it says so.`:"Never noticed it in the test."}
    </p>
    ${L.length?t`<p class="muted">Mistaken for ${w2(L)}.</p>`:A}`}function p7(M,C,H){let V=M.activity(C.activity),{score:L,examples:r,previous_f1:e}=C,o=L&&e!==null?H5(e):void 0;return t`<li class="result">
    ${o1(V)}
    <div class="name"><h3>${V.name}</h3><p class="muted small">${E(r,"example")}</p></div>
    <div class="grade">
      ${L?t`<b>${H5(L.f1)}</b>
              ${o&&o!==H5(L.f1)?t`<span class="muted small">was ${o.toLowerCase()}</span>`:A}
              ${X(L.f1,V.colour)}`:t`<span class="muted">Not tested</span>`}
    </div>
    <div class="story">
      ${d7(M,C)}
      ${C.needs_examples?t`<span class="tag"><span>${r<H?`Needs ${E(H-r,r?"more example":"example")}`:"Needs more examples"}</span></span>`:A}
    </div>
  </li>`}function V0(M,{activities:C},H){let V=M.status.activities.filter(({id:L})=>!C.some(({activity:r})=>r===L)).map(({id:L})=>I1(M.activity(L)));return t`<section class="card stack tight">
    <h2>Each activity</h2>
    <ul class="lines">${C.map(L=>p7(M,L,H))}</ul>
    ${V.length?t`<div class="unknown stack tight">
            <div><h3>Not learned yet</h3><p class="muted">Label a few examples of any that you want it to recognise.</p></div>
            <div class="wrap">${V}</div>
          </div>`:A}
  </section>`}var L0,M0=n(()=>{"use strict";S();f1();_();q();L0=x`
  .result { display: grid; grid-template-columns: 40px 150px 150px 1fr; gap: 4px 16px; align-items: center; }
  .unknown { padding-top: 12px; border-top: 1px solid var(--line); }
  .grade .meter { margin-top: 4px; }
  .story { display: grid; grid-template-columns: 1fr auto; align-items: center; padding-inline-start: 8px; }
  .story p { grid-column: 1; }
  .story .tag { --colour: var(--warning-color); grid-area: 1 / 2 / span 2; }
  @media (max-width: 1100px) {
    .result { grid-template-columns: 40px 1fr 130px; column-gap: 12px; }
    .story { display: block; grid-column: 2 / -1; padding: 0; }
    .story .tag { margin-top: 4px; }
  }
`});var _1,r0=n(()=>{"use strict";n1();b();S();R();N();r1();P();_();Y();q();H2();B1();H0();M0();_1=class extends U{constructor(){super(...arguments);this.cancelled=!1;this.info=new T(this,{task:([H])=>H.model(),args:()=>[this.home.api,this.home.status.model_revision]})}async attempt(H){this.error=void 0,this.cancelled=!1;try{await H}catch(V){this.cancelled||(this.error=M1(V))}}cancel(){this.attempt(this.home.api.cancelRetrain()),this.cancelled=!0}render(){return this.loaded(this.info,H=>{let V=H.residents.find(({id:r})=>r===this.resident)??H.residents[0],L=H.residents.map(({id:r})=>this.home.person(r));return t`<div class="stack">
        ${this.whose(L,V?.id)}
        <div class="top">
          <section class="card stack between">${this.verdict(V)}</section>
          <section class="card stack between">${this.training(H)}</section>
        </div>
        ${V?V0(this.home,V,H.enough_examples):A}
      </div>`})}verdict(H){let V=t`<div><a class="button tonal" href="/home-activity/timeline" @click=${Q}>
      ${Z(E5)}Teach it on the timeline
    </a></div>`;return!H||H.accuracy===null?t`<div class="stack tight">
          <h2>Too few labels to say how good it is</h2>
          <p class="muted">
            ${this.home.status.taught?"It has learned from your labels, but a fair test needs labelled days that it did not train on. Label a little on a few more days.":"This is a starter model, which goes by what is true of most homes. Confirm or correct a few episodes a day, and it learns yours."}
          </p>
        </div>${V}`:t`<div class="stack tight">
        <h2>How good it is</h2>
        <div class="big">Right ${k(H.accuracy)} of the time</div>
        ${X(H.accuracy)}
        <p class="muted">
          Tested on ${B(H.minutes*60)} of your labels, from days that it did not train on.
        </p>
      </div>${V}`}training(H){let{clock:V,api:L,status:r}=this.home,{progress:e}=r,o=e!==null;return t`<div class="stack tight">
        <div>
          <h2>What the last retrain changed</h2>
          <p class="muted">
            Model in use: ${H.imported?"imported":"trained"}
            ${V.dayOf(H.trained_at).replace(/^(Today|Yesterday)$/,i=>i.toLowerCase())}
            at ${V.time(H.trained_at)}
          </p>
        </div>
        ${C0(this.home,H)}
        ${o?A:d1(this.error??H.error??void 0)}
      </div>
      <div class="stack tight">
        ${o?t`<div role="progressbar" aria-label="Retraining" aria-valuenow=${Math.round(100*e)}>
                <div class="row between small"><span>Retraining…</span><span class="figure">${k(e)}</span></div>
                ${X(e)}
              </div>`:A}
        ${r.is_admin?t`<div class="wrap">
                <button class=${o?"tonal":"filled"} @click=${()=>o?this.cancel():this.attempt(L.retrain())}>
                  ${o?"Cancel":"Retrain"}
                </button>
                <button ?disabled=${o||!H.changes} @click=${()=>this.attempt(L.goBack())}>Go back a model</button>
              </div>`:t`<p class="muted small">It retrains by itself every night. Only an administrator can retrain it now.</p>`}
      </div>`}};_1.styles=[G,L0,x`
      .top { display: grid; gap: 16px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr)); }
      .changes { padding-inline-start: 18px; list-style: disc; }
    `],l([f()],_1.prototype,"error",2),_1=l([c("home-activity-model")],_1)});function l7(M){let C=M.filter(L=>m1(Object.values(L.hours))>=n7),H=C.length?C:M,V=L=>m1(H.map(r=>r.hours[L]??0))/H.length;return[...new Set(M.flatMap(L=>Object.keys(L.hours)))].map(L=>[L,V(L)]).sort((L,r)=>r[1]-L[1])}var m7,n7,P1,e0=n(()=>{"use strict";n1();b();S();R();N();P();_();Y();q();H2();B1();m7=[1,2,4,8].map(M=>({id:`${7*M}`,name:E(M,"week")})),n7=20;P1=class extends U{constructor(){super(...arguments);this.period="14";this.routine=new T(this,{task:([H,V,L])=>H.routine(V,Number(L)),args:()=>{let{api:H,status:V}=this.home;return[H,this.resident,this.period,V.label_revision,V.model_revision]}})}render(){return t`<div class="stack">
      <div class="wrap between">
        ${this.whose(this.home.status.people)}
        ${f2("Period",m7,this.period,H=>{this.period=H})}
      </div>
      ${this.loaded(this.routine,H=>this.content(H))}
    </div>`}content({days:H,usual:V}){if(!H.length)return t`<div class="card">${K(M2,"No routine yet","Each day appears here as it is recognised. Look again tomorrow.")}</div>`;let L=(o,i,a,p)=>t`<section class="card row" style="--colour:${i}">
        <span class="badge">${Z(o)}</span>
        <div class="grow">
          <h3 class="muted">${a}</h3>
          <div class="big figure">${p===void 0?"\u2013":this.home.clock.timeOfDay(p)}</div>
          <div class="muted small">${V?`Over ${E(V.nights,"night")}`:"Needs three nights"}</div>
        </div>
      </section>`,r=l7(H),e=r.find(([o])=>o===this.only)?.[0];return t`<div class="tiles">
        ${L(X5,"#5c6bc0","Usual bedtime",V?.bed)}
        ${L(Y5,"#ef6c00","Usually up at",V?.wake)}
      </div>
      <section class="card stack">
        <div>
          <h2>Hours a day</h2>
          <p class="muted">The daily average of each activity. Pick one to follow it from day to day.</p>
        </div>
        <div class="wrap" role="group" aria-label="Activity">
          ${r.map(([o,i])=>this.key(o,i,o===e))}
        </div>
        ${this.chart(H,e?[e]:r.map(([o])=>o),e)}
      </section>`}key(H,V,L){let{colour:r,glyph:e,name:o}=this.home.activity(H);return t`<button class="chip tinted key" style="--colour:${r}" aria-pressed=${L} @click=${()=>{this.only=L?void 0:H}}>
      ${e}<span class="cut">${o}</span><span class="muted">${B(V*3600)}</span>
    </button>`}chart(H,V,L){let{clock:r}=this.home,e=H.map(i=>m1(V.map(a=>i.hours[a]??0))),o=Math.max(L?0:24,...e);return t`<table class=${L?"":"all"}>
      <tr class="muted small">
        <th scope="col">Day</th><th scope="col" class="hours">Hours</th>
        <th scope="col" class="last">${L?"Total":"The night before"}</th>
      </tr>
      ${H.map((i,a)=>{let p=e[a]?B(e[a]*3600):"\u2013";return t`<tr>
          <th scope="row" class="small figure">${r.dayName(i.date)}</th>
          <td><div class="bar">${V.map(d=>this.segment(d,i.hours[d],o))}</div></td>
          <td class="last muted small figure">${L?p:i.night?r.span(i.night):"\u2013"}</td>
        </tr>`})}
    </table>`}segment(H,V,L){if(!V)return A;let{colour:r,glyph:e,name:o}=this.home.activity(H),i=`${o}, ${B(V*3600)}`;return t`<span class="segment" role="img" aria-label=${i} title=${i}
      style="--colour:${r};width:${100*V/L}%">${e}<b class="small figure">${V.toFixed(1)}</b></span>`}};P1.styles=[G,x`
      .tiles { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
      .key { gap: 4px; padding: 0 8px; font-size: 12px; font-weight: 400; }
      .key > :last-child { flex: none; }
      table { width: 100%; border-spacing: 0 4px; }
      th, td { padding: 0; font-weight: 400; text-align: start; white-space: nowrap; }
      th:first-child { padding-inline-end: 12px; }
      .hours { width: 100%; }
      .last { padding-inline-start: 12px; text-align: end; }
      .bar { display: flex; height: 26px; overflow: hidden; border-radius: 6px; background: var(--faint); }
      .segment { box-shadow: inset -1px 0 color-mix(in srgb, var(--surface) 60%, transparent); }
      table:not(.all) .segment b { display: none; }
      @container (max-width: 46px) { .segment b { display: none; } }
      @media (max-width: 600px) {
        .tiles { gap: 8px; }
        .tiles .badge, .all .last { display: none; }
      }
    `],l([f()],P1.prototype,"period",2),l([f()],P1.prototype,"only",2),P1=l([c("home-activity-routine")],P1)});var t1,U1,l1,P2=n(()=>{t1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},U1=M=>(...C)=>({_$litDirective$:M,values:C}),l1=class{constructor(C){}get _$AU(){return this._$AM._$AU}_$AT(C,H,V){this._$Ct=C,this._$AM=H,this._$Ci=V}_$AS(C,H){return this.update(C,H)}update(C,H){return this.render(...H)}}});var v7,V5,t0=n(()=>{L1();P2();v7={},V5=U1(class extends l1{constructor(){super(...arguments),this.ot=v7}render(M,C){return C()}update(M,[C,H]){if(Array.isArray(C)){if(Array.isArray(this.ot)&&this.ot.length===C.length&&C.every((V,L)=>V===this.ot[L]))return w}else if(this.ot===C)return w;return this.ot=Array.isArray(C)?Array.from(C):C,this.render(C,H)}})});var i0=n(()=>{t0()});function o0(M){return V5(M,()=>{let C=Math.max(...M,4),H=M.map((V,L)=>V?`M${L+.15} 1v${-Math.sqrt(V/C).toFixed(2)}h.7V1z`:"");return t`<svg class="bars" viewBox="0 0 ${M.length} 1" preserveAspectRatio="none" aria-hidden="true">
      <path d=${H.join("")}></path>
    </svg>`})}function x7({entities:M}){return M.length?M.map(({name:C,changes:H})=>t`<div class="title entity muted small" title=${C}><span>${C}</span></div>
      <div class="lane" role="img" aria-label="${C}: ${E(m1(H),"change")}">${o0(H)}</div>`):t`<div class="title"></div><div class="lane"><span class="hint muted small">No sensor changed</span></div>`}function a0(M,C,H,V){return M.status.areas.map(({id:L,name:r})=>{let e=C.areas.find(a=>a.id===L);if(!e)return A;let o=m1(e.open.map(({start:a,end:p})=>p-a)),i=`${o?`open for ${B(o)}`:"never open"}, ${E(m1(e.changes),"change")}`;return t`<div class="title">
        <button class="area" title=${r} aria-expanded=${L===H} @click=${()=>V(L)}>
          ${Z(L===H?s5:R1)}<span>${r}</span>
        </button>
      </div>
      <div class="lane" role="img" aria-label="${r}: ${i}">
        ${V5([e,M.clock],()=>e.open.map(a=>t`<span class="open" style=${z(a,C)} title="Open ${M.clock.span(a)}"></span>`))}
        ${o0(e.changes)}
      </div>
      ${L===H?x7(e):A}`})}var A0,d0=n(()=>{"use strict";b();S();i0();N();P();_();q();A0=x`
  .area {
    --icon: 16px;
    justify-content: start; gap: 2px; width: 100%; min-height: 32px; padding: 0; border-radius: 4px;
    color: inherit; font-size: 13px; font-weight: 400; outline-offset: -2px;
  }
  .entity { padding-inline-start: 18px; }
  .area span, .entity span {
    max-height: 2.3em; overflow: hidden; text-overflow: ellipsis; line-height: 1.15; text-align: start;
  }
  .open {
    background: color-mix(in srgb, var(--primary-color) 24%, transparent);
    border-top: 2px solid var(--primary-color);
  }
  .lane .open { position: absolute; top: 4px; bottom: 0; }
  .bars {
    position: absolute; bottom: 0; width: 100%; height: 20px; pointer-events: none;
    fill: var(--secondary-text-color);
  }
  .legend { gap: 4px 16px; margin-top: 12px; }
  .legend i { display: inline-block; width: 14px; height: 12px; margin-inline-end: 6px; vertical-align: -1px; }
  .legend .busy { background: repeating-linear-gradient(90deg, currentColor 0 2px, transparent 2px 4px); }
  .tip { flex: 1 1 260px; text-align: end; }
  @media (max-width: 600px) {
    .area { font-size: 12px; }
    .entity { padding-inline-start: 4px; font-size: 11px; }
    .tip { text-align: start; }
  }
`});var p0,m0=n(()=>{"use strict";S();p0=x`
  :host { --title: 132px; }
  .tools { gap: 4px; margin-bottom: 8px; }
  .scroller { overflow-x: auto; scrollbar-width: thin; direction: ltr; scroll-padding-left: var(--title); }
  .lanes {
    position: relative; display: grid; grid-template-columns: var(--title) minmax(0, 1fr);
    width: calc(var(--title) + (100% - var(--title)) * var(--zoom));
    user-select: none; -webkit-user-select: none;
  }
  .title {
    position: sticky; left: 0; z-index: 2; display: flex; align-items: center; min-width: 0;
    padding-inline-end: 6px; background: var(--surface);
  }
  .axis { position: relative; height: 22px; overflow: hidden; font-size: 11px; }
  .axis span { position: absolute; bottom: 0; padding: 0 0 2px 4px; border-left: 1px solid var(--line); white-space: nowrap; }
  .lane {
    position: relative; min-height: 32px; border-bottom: 1px solid var(--line);
    background: linear-gradient(90deg, var(--faint) 1px, transparent 0) 0 0 / var(--tick) 100%;
  }
  .tall { height: 52px; }
  .labels { background-color: color-mix(in srgb, var(--text) 3%, transparent); }
  /* A sideways swipe here labels. Everywhere else it scrolls. */
  .editable, .editable * { touch-action: pan-y; }
  .editable { cursor: crosshair; }
  .hint {
    position: sticky; left: var(--title); display: inline-flex; align-items: center;
    height: 100%; padding-inline: 12px; pointer-events: none;
  }
  .overlay { position: absolute; inset: 22px 0 0 var(--title); pointer-events: none; overflow: hidden; }
  .mark {
    position: absolute; height: 100%; min-width: 6px; border: 2px solid var(--warning-color); border-radius: 4px;
    background: color-mix(in srgb, var(--warning-color) 15%, transparent);
  }
  .future {
    position: absolute; height: 100%; border-left: 2px solid var(--error-color);
    background: repeating-linear-gradient(135deg, var(--faint) 0 1px, transparent 1px 7px);
  }

  .block {
    --icon: 16px;
    position: absolute; top: 6px; bottom: 6px; gap: 4px; min-width: 2px; min-height: 0; padding: 0;
    container-type: inline-size; border-radius: 4px;
    background-color: color-mix(in srgb, var(--colour) 30%, var(--surface));
    box-shadow: inset 0 -3px var(--colour), 0 0 0 0.5px var(--surface);
    color: inherit; font-size: 12px;
  }
  .face {
    position: sticky; left: calc(var(--title) + 6px); right: 6px;
    display: flex; align-items: center; gap: 4px; min-width: 0; pointer-events: none;
  }
  .face .icon { color: color-mix(in srgb, var(--colour) 65%, var(--text)); }
  .block:focus-visible { z-index: 1; }
  .labels .fixed {
    background-image: repeating-linear-gradient(135deg, var(--faint) 0 4px, transparent 4px 8px);
  }
  @container (max-width: 76px) { .block .name { display: none; } }
  @container (max-width: 15px) { .block .icon { display: none; } }
  .handle { position: absolute; top: 0; bottom: 0; width: min(10px, 30%); cursor: ew-resize; }
  .handle.start { left: 0; }
  .handle.end { right: 0; }
  .handle::after {
    content: ""; position: absolute; inset: 12px calc(50% - 1px) 14px;
    border-radius: 1px; background: var(--text); opacity: 0;
  }
  .block:hover .handle::after { opacity: 0.6; }
  @media (pointer: coarse) {
    .handle { width: min(20px, 30%); }
    @container (min-width: 36px) { .handle::after { opacity: 0.4; } }
  }
  .ghost {
    position: absolute; z-index: 3; top: 3px; bottom: 3px; display: flex; justify-content: center;
    border: 2px solid var(--primary-color); border-radius: 6px; pointer-events: none;
    background: color-mix(in srgb, var(--primary-color) 25%, transparent);
  }
  .ghost b {
    position: absolute; bottom: calc(100% + 6px); padding: 2px 8px; border-radius: 4px;
    background: var(--text); color: var(--surface);
  }
  @media (max-width: 600px) {
    :host { --title: 88px; }
    h3.title { font-size: 12px; }
  }
`});function u7(M,C){let H=C.pointerType==="mouse"?0:Math.abs(C.clientY-M.clientY);return Math.abs(C.clientX-M.clientX)>=Math.max(s7,H)}var s7,Z7,T2,n0=n(()=>{"use strict";N();s7=4,Z7=5;T2=class{constructor(C){this.host=C;this.claim=C=>{this.current&&C.cancelable&&C.preventDefault()}}begin(C,H,V){if(C.button!==0||!C.isPrimary)return;let L=V?.fixed??this.timeAt(C,H),r=new AbortController,e=(a,p)=>window.addEventListener(a,p,{signal:r.signal}),o=a=>{this.current=a,this.host.requestUpdate()},i=()=>{r.abort(),o()};e("pointermove",a=>{if(!this.current&&!u7(C,a))return;H.setPointerCapture(C.pointerId);let p=this.timeAt(a,H);o({start:Math.min(L,p),end:Math.max(L,p),label:V?.label})}),e("pointerup",async()=>{r.abort(),this.current&&this.current.start<this.current.end&&await this.host.dropped(this.current),o()}),e("pointercancel",i),e("keydown",a=>a.key==="Escape"&&i())}timeAt({clientX:C},H){let{start:V,end:L}=this.host.day,{left:r,width:e}=H.getBoundingClientRect(),o=(L-V)/e,i=V+(C-r)*o,a=o>30?300:60,[p]=this.host.edges().filter(v=>Math.abs(v-i)<=Z7*o).sort((v,m)=>Math.abs(v-i)-Math.abs(m-i)),d=p??Math.round(i/a)*a;return Math.max(V,Math.min(d,L,Math.floor(g()/60)*60))}}});function L5(M){let C=[...M.currentTarget.querySelectorAll("button")].sort((L,r)=>Number(L.dataset.start)-Number(r.dataset.start)),H=C.indexOf(M.target),V={ArrowLeft:H-1,ArrowRight:H+1,Home:0,End:C.length-1}[M.key];V!==void 0&&(M.preventDefault(),C[V]?.focus())}var l0=n(()=>{"use strict"});var S7,v0,$,x0=n(()=>{"use strict";b();S();R();N();k1();P();_();y1();q();d0();m0();n0();l0();S7=16,v0="(max-width: 600px)",$=class extends O{constructor(){super(...arguments);this.labels=[];this.resident="";this.zoom=matchMedia(v0).matches?4:1;this.drag=new T2(this)}get episodes(){return this.day.episodes[this.resident]??[]}get editable(){return this.home.person(this.resident).can_label}get mark(){let{marked:H,day:V}=this;return H&&H.start<V.end&&V.start<H.end?H:void 0}edges(){return[...this.episodes,...this.labels].flatMap(({start:H,end:V})=>[H,V])}async dropped({start:H,end:V,label:L}){L?await this.editor.save({...L,start:H,end:V}):this.editor.open({start:H,end:V,resident:this.resident})}updated(H){if(!(H.has("day")&&H.get("day")?.date!==this.day.date)&&!(H.has("marked")&&this.marked))return;let{start:L,end:r}=this.day,e=this.mark?.start??g()-3600;if(e>r)return;let{scrollWidth:o,clientWidth:i}=this.scroller;this.scroller.scrollLeft=(e-L)/(r-L)*o-i/2}async zoomBy(H){let{scrollLeft:V,scrollWidth:L,clientWidth:r}=this.scroller,e=(V+r/2)/L;this.zoom*=H,await this.updateComplete,this.scroller.scrollLeft=e*this.scroller.scrollWidth-r/2}render(){let{home:H,day:V}=this,L=(V.end-V.start)/3600,r=Math.ceil((matchMedia(v0).matches?4:2)/this.zoom),e=Array.from({length:Math.ceil(L/r)},(i,a)=>V.start+a*r*3600),o=i=>{this.expanded=i===this.expanded?void 0:i};return t`<div class="row tools">
        <slot></slot><span class="grow"></span>
        ${F(B5,"Zoom out",()=>this.zoomBy(1/2),this.zoom===1)}
        ${F(P5,"Zoom in",()=>this.zoomBy(2),this.zoom===S7)}
      </div>
      <div class="scroller">
        <div class="lanes" style="--zoom:${this.zoom};--tick:${100*r/L}%">
          <div class="title"></div>
          <div class="axis muted" aria-hidden="true">
            ${e.map(i=>t`<span style=${z({start:i,end:i},V)}>${H.clock.hour(i)}</span>`)}
          </div>
          <h3 class="title">Recognised</h3>
          <div class="lane tall" role="group" aria-label="Recognised" @keydown=${L5}>
            ${this.episodes.map((i,a)=>this.episode(i,a))}
            ${this.episodes.length?A:this.hint("Nothing was recognised on this day")}
          </div>
          <h3 class="title">Labels</h3>
          ${this.labelLane()}
          ${a0(H,V,this.expanded,o)}
          <div class="overlay">
            ${this.mark?t`<div class="mark" style=${z(this.mark,V)}></div>`:A}
            ${g()<V.end?t`<div class="future" style=${z({start:g(),end:V.end},V)}></div>`:A}
          </div>
        </div>
      </div>
      <div class="wrap legend muted small">
        <span><i class="open"></i>Gate open</span><span><i class="busy"></i>Sensor changes</span>
        ${this.editable?t`<span class="tip">Drag along Labels to add one. Drag an end to resize.</span>`:A}
      </div>`}hint(H){return t`<span class="hint muted small">${H}</span>`}block(H,V,L,r,e=A){let{colour:o,glyph:i,name:a}=this.home.activity(H.activity),p=[a,this.home.clock.span(H),V].filter(Boolean).join(", ");return t`<button class="block ${r?"":"fixed"}" style="--colour:${o};${z(H,this.day)}"
      aria-label=${p} title=${p} data-start=${H.start} tabindex=${L?0:-1}
      @click=${r??(()=>this.editor.tell({text:p}))}
    ><span class="face">${i}<span class="name cut">${a}</span></span>${e}</button>`}episode(H,V){let L=()=>this.editor.open({...H,resident:this.resident}),r=p1(H.confidence);return this.block(H,r,V===0,this.editable?L:void 0)}labelLane(){let H=this.drag.current,{draft:V}=this.editor,L=H??(V?.id||V?.question?void 0:V),r=e=>{let o=e.target.handle;this.editable&&this.drag.begin(e,e.currentTarget,o)};return t`<div class="lane tall labels ${this.editable?"editable":""}" role="group" aria-label="Labels"
      @pointerdown=${r} @touchmove=${this.drag.claim} @keydown=${L5}>
      ${this.labels.map((e,o)=>this.label(e,o))}
      ${this.labels.length||L?A:this.hint(this.editable?"Drag here to label":"No labels")}
      ${L?t`<div class="ghost" style=${z(L,this.day)}><b class="small figure">${this.home.clock.span(L)}</b></div>`:A}
    </div>`}label(H,V){let{id:L,source:r,resident:e,start:o,end:i}=H,a=r?`from ${r}`:e===this.resident?"":"for everyone";if(!L||!this.home.person(e).can_label)return this.block(H,a,V===0);let p=t`
      ${o>=this.day.start?t`<span class="handle start" .handle=${{label:H,fixed:i}}></span>`:A}
      ${i<=this.day.end?t`<span class="handle end" .handle=${{label:H,fixed:o}}></span>`:A}`;return t`<span @keydown=${v=>{["Delete","Backspace"].includes(v.key)&&!v.repeat&&this.editor.delete(L)}}>${this.block(H,a,V===0,()=>this.editor.open(H),p)}</span>`}};$.styles=[I,W,p0,A0],l([u({attribute:!1})],$.prototype,"home",2),l([u({attribute:!1})],$.prototype,"editor",2),l([u({attribute:!1})],$.prototype,"day",2),l([u({attribute:!1})],$.prototype,"labels",2),l([u({attribute:!1})],$.prototype,"marked",2),l([u()],$.prototype,"resident",2),l([f()],$.prototype,"zoom",2),l([f()],$.prototype,"expanded",2),l([N1(".scroller")],$.prototype,"scroller",2),$=l([c("home-activity-chart")],$)});var c7,R2,s0=n(()=>{"use strict";r1();c7=6e3,R2=class{constructor(C){this.host=C;this.edits=[];this.onKey=C=>{let H=C.composedPath()[0].matches?.("input, textarea");C.key==="z"&&(C.ctrlKey||C.metaKey)&&!C.shiftKey&&!H&&!this.draft&&this.undo()};C.addController(this)}hostConnected(){window.addEventListener("keydown",this.onKey)}hostDisconnected(){window.removeEventListener("keydown",this.onKey),clearTimeout(this.timer)}get canUndo(){return this.edits.length>0}open(C){this.draft=C,this.host.requestUpdate()}save(C){let{api:H,clock:V}=this.host.home,{name:L}=this.host.home.activity(C.activity);return this.change(H.saveLabel(C),`Labelled ${L}, ${V.span(C)}`)}delete(C){return this.change(this.host.home.api.deleteLabel(C),"Label deleted")}answer(C,H){let V=H?`Labelled ${this.host.home.activity(H).name}`:"Skipped";return this.change(this.host.home.api.answer(C,H),V)}async undo(){let C=this.edits.pop();C&&await this.change(this.host.home.api.undo(C).then(()=>null),"Undone")}tell(C){clearTimeout(this.timer),this.notice=C,C&&!C.failed&&(this.timer=window.setTimeout(()=>this.tell(),c7)),this.host.requestUpdate()}async change(C,H){try{let V=await C;V&&this.edits.push(V),this.draft=void 0,this.tell({text:H,undoable:V!==null})}catch(V){this.draft?this.open({...this.draft,error:M1(V)}):this.tell({text:M1(V),failed:!0})}}}});function h7({start:M,end:C},H){let V=H.filter(r=>r.start<C&&M<r.end),L=new Map;for(let r=M;r<C;r+=60){let e=V.findLast(o=>o.start<=r&&r<o.end)?.activity;L.set(e,(L.get(e)??0)+60)}return[...L].sort((r,e)=>e[1]-r[1])[0]?.[0]}function Z0(M,C,H,V,L){if(!V.length)return A;let r=H===""&&M.residents.length>0,e=M.person(H).can_label,o=a=>{let p=M.activity(a.activity),d={...a,resident:H},v=`${p.name}, ${M.clock.span(a)}`,m=h7(a,L),s=e&&(!r||a.activity==="away"),y=m?t`<span class="verdict tinted small">
          ${Z(x5)}<span class="cut ${m===a.activity?"word":""}">${m===a.activity?"Confirmed":`Was ${M.activity(m).name}`}</span>
        </span>`:A;return t`<li class="row episode">
      ${o1(p)}
      <div class="grow">
        <div class="cut"><b>${p.name}</b> <span class="muted small">${B(a.end-a.start)}</span></div>
        <div class="muted small cut">${M.clock.span(a)} · ${p1(a.confidence)}</div>
      </div>
      <div class="row verbs">
        ${y}
        ${s&&!m?t`<button class="tonal" aria-label="Confirm ${v}" title="Confirm" @click=${()=>C.save(d)}>
                ${Z(r2)}<span class="word">Confirm</span>
              </button>`:A}
        ${e?F(i2,`Correct ${v}`,()=>C.open(d)):A}
      </div>
    </li>`};return t`<section class="card stack tight">
    <div><h2>Episodes</h2>${e?t`<p class="muted">${r?"Pick a resident to confirm what they did.":"Confirm what was right, and correct what was not."}</p>`:A}</div>
    <ul class="episodes">${V.toReversed().map(o)}</ul>
  </section>`}var u0,S0=n(()=>{"use strict";b();S();N();W1();f1();P();q();u0=x`
  .episodes { columns: 420px; column-gap: 32px; }
  .episode { --badge: 36px; padding-block: 8px; border-top: 1px solid var(--line); break-inside: avoid; }
  .verbs { position: relative; gap: 0; margin-inline-end: -8px; }
  .verbs .tonal { padding: 0 12px; }
  .verbs .round { --icon: 20px; color: var(--secondary-text-color); }
  .verdict { --colour: var(--success-color); --icon: 16px; display: flex; align-items: center; gap: 4px; max-width: 140px; }
  @media (max-width: 500px) {
    .word { position: absolute; width: 1px; clip-path: inset(50%); overflow: hidden; }
    .verdict:has(.word) { --icon: 22px; padding-inline: 11px; }
    .verdict { max-width: 84px; }
  }
`});var O7,c0,O0,h0,G1,v1,g7,F2,g0,E2,M5=n(()=>{L1();({I:O7}=v3),c0=M=>M,O0=M=>M.strings===void 0,h0=()=>document.createComment(""),G1=(M,C,H)=>{let V=M._$AA.parentNode,L=C===void 0?M._$AB:C._$AA;if(H===void 0){let r=V.insertBefore(h0(),L),e=V.insertBefore(h0(),L);H=new O7(r,e,M,M.options)}else{let r=H._$AB.nextSibling,e=H._$AM,o=e!==M;if(o){let i;H._$AQ?.(M),H._$AM=M,H._$AP!==void 0&&(i=M._$AU)!==e._$AU&&H._$AP(i)}if(r!==L||o){let i=H._$AA;for(;i!==r;){let a=c0(i).nextSibling;c0(V).insertBefore(i,L),i=a}}}return H},v1=(M,C,H=M)=>(M._$AI(C,H),M),g7={},F2=(M,C=g7)=>M._$AH=C,g0=M=>M._$AH,E2=M=>{M._$AR(),M._$AA.remove()}});var r5,f0=n(()=>{L1();P2();M5();r5=U1(class extends l1{constructor(M){if(super(M),M.type!==t1.PROPERTY&&M.type!==t1.ATTRIBUTE&&M.type!==t1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!O0(M))throw Error("`live` bindings can only contain a single expression")}render(M){return M}update(M,[C]){if(C===w||C===A)return C;let H=M.element,V=M.name;if(M.type===t1.PROPERTY){if(C===H[V])return w}else if(M.type===t1.BOOLEAN_ATTRIBUTE){if(!!C===H.hasAttribute(V))return w}else if(M.type===t1.ATTRIBUTE&&H.getAttribute(V)===C+"")return w;return F2(M),C}})});var k0=n(()=>{f0()});var y0,e5,b0=n(()=>{L1();P2();M5();y0=(M,C,H)=>{let V=new Map;for(let L=C;L<=H;L++)V.set(M[L],L);return V},e5=U1(class extends l1{constructor(M){if(super(M),M.type!==t1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(M,C,H){let V;H===void 0?H=C:C!==void 0&&(V=C);let L=[],r=[],e=0;for(let o of M)L[e]=V?V(o,e):e,r[e]=H(o,e),e++;return{values:r,keys:L}}render(M,C,H){return this.dt(M,C,H).values}update(M,[C,H,V]){let L=g0(M),{values:r,keys:e}=this.dt(C,H,V);if(!Array.isArray(L))return this.ut=e,r;let o=this.ut??=[],i=[],a,p,d=0,v=L.length-1,m=0,s=r.length-1;for(;d<=v&&m<=s;)if(L[d]===null)d++;else if(L[v]===null)v--;else if(o[d]===e[m])i[m]=v1(L[d],r[m]),d++,m++;else if(o[v]===e[s])i[s]=v1(L[v],r[s]),v--,s--;else if(o[d]===e[s])i[s]=v1(L[d],r[s]),G1(M,i[s+1],L[d]),d++,s--;else if(o[v]===e[m])i[m]=v1(L[v],r[m]),G1(M,L[d],L[v]),v--,m++;else if(a===void 0&&(a=y0(e,m,s),p=y0(o,d,v)),a.has(o[d]))if(a.has(o[v])){let y=p.get(e[m]),i1=y!==void 0?L[y]:null;if(i1===null){let s1=G1(M,L[d]);v1(s1,r[m]),i[m]=s1}else i[m]=v1(i1,r[m]),G1(M,L[d],i1),L[y]=null;m++}else E2(L[v]),v--;else E2(L[d]),d++;for(;m<=s;){let y=G1(M,i[s+1]);v1(y,r[m]),i[m++]=y}for(;d<=v;){let y=L[d++];y!==null&&E2(y)}return this.ut=e,F2(M,i),w}})});var w0=n(()=>{b0()});var B0,P0,x1,T0=n(()=>{"use strict";S();R();k0();w0();N();q2();_();Y();B1();B0=24,P0=M=>Array.from({length:M},(C,H)=>H),x1=class extends O{constructor(){super(...arguments);this.saving=!1}async save(H){let{draft:V,editor:L}=this;this.saving||V.start>=V.end||(this.saving=!0,await(V.question?L.answer(V.question,H):L.save({...V,activity:H})),this.saving=!1)}render(){let{home:H,editor:V,draft:L}=this,{id:r,activity:e,question:o,start:i,end:a}=L,p=i<a?` \xB7 ${B(a-i)}`:"";return t`<home-activity-dialog
      heading=${r?"Edit label":"What was happening?"}
      subheading=${H.who(L.resident)+p}
      @closed=${()=>V.open()}
    >
      <div class="stack">
        ${o?t`<p>${H.clock.dayOf(i)}, ${H.clock.span(L)}</p>`:t`<div class="times">${this.field("start","From")}${this.field("end","To")}</div>`}
        ${d1(i<a?L.error:"The end has to be after the start.")}
        ${k2(H,d=>this.save(d),e)}
      </div>
      ${e?t`<div slot="actions" class="row between">
              ${r?t`<button class="danger" @click=${()=>V.delete(r)}>Delete</button>`:t`<span></span>`}
              <button class="filled" ?disabled=${i>=a} @click=${()=>this.save(e)}>${r?"Save":"Confirm"}</button>
            </div>`:A}
    </home-activity-dialog>`}field(H,V){let{clock:L}=this.home,r=this.draft[H],e=L.minute(r),o=(Math.floor(r/60)-e)*60,i=P0(2*B0+1).map(m=>o+(m-B0)*3600),a=[...new Set(i.map(m=>L.dayOf(m)))],p=m=>this.editor.open({...this.draft,[H]:m,error:void 0}),d=m=>Number(m.target.value),v=m=>t`<option value=${m} .selected=${r5(m===o)}>${L.hourAlone(m)}</option>`;return t`<div>
      <div class="muted small">${V} · ${L.dayOf(r)}</div>
      <div class="row field">
        <select aria-label="${V}, hour" @change=${m=>p(d(m)+e*60)}>
          ${e5(a,m=>m,m=>t`<optgroup label=${m}>
              ${e5(i.filter(s=>L.dayOf(s)===m),s=>s,v)}
            </optgroup>`)}
        </select>
        <select aria-label="${V}, minute" @change=${m=>p(o+d(m)*60)}>
          ${P0(60).map(m=>t`<option value=${m} .selected=${r5(m===e)}>:${`${m}`.padStart(2,"0")}</option>`)}
        </select>
      </div>
    </div>`}};x1.styles=[G,x`
      .times { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
      .field { gap: 4px; margin-top: 2px; }
      select { flex: 1; width: 0; }
      select:first-child { flex: 1.3; }
    `],l([u({attribute:!1})],x1.prototype,"home",2),l([u({attribute:!1})],x1.prototype,"editor",2),l([u({attribute:!1})],x1.prototype,"draft",2),x1=l([c("home-activity-label-dialog")],x1)});function R0(M,C,H){let V=M.status.questions.filter(({resident:r})=>M.person(r).can_label);if(!V.length)return A;let L=r=>{let{id:e,start:o,end:i,resident:a,options:p}=r;return t`<li class="question stack tight">
      <div>
        <h3>${M.residents.length?`What was ${M.who(a)} doing?`:"What was happening?"}</h3>
        <p class="muted">${M.clock.dayOf(o)}, ${M.clock.span(r)}</p>
      </div>
      <div class="wrap">
        ${p.map(d=>{let{colour:v,glyph:m,name:s}=M.activity(d);return t`<button class="chip tinted" style="--colour:${v}" @click=${()=>C.answer(e,d)}>
            ${m}<span>${s}</span>
          </button>`})}
        <button class="chip" @click=${()=>C.open({start:o,end:i,resident:a,question:e})}>Something else</button>
      </div>
      <div class="row between verbs">
        <button @click=${()=>H(r)}>Show on the timeline</button>
        <button @click=${()=>C.answer(e,null)}>Skip</button>
      </div>
    </li>`};return t`<section class="card stack tight">
    <div><h2>Questions</h2><p class="muted">Your answers to these would teach it most.</p></div>
    <ul class="columns">${V.map(L)}</ul>
  </section>`}var F0=n(()=>{"use strict";S()});function E0(M){let{notice:C}=M;return t`<div class="toasts" role="status">
    ${C?t`<div class="toast row">
            <p class="grow">${C.text}</p>
            ${C.undoable?t`<button @click=${()=>M.undo()}>Undo</button>`:A}
            ${F(e2,"Dismiss",()=>M.tell())}
          </div>`:A}
  </div>`}var $0,D0=n(()=>{"use strict";b();S();P();$0=x`
  .toasts {
    position: fixed; z-index: 5; inset: auto 8px 16px; display: flex; justify-content: center;
    pointer-events: none;
  }
  .toast {
    --accent: #7fd4ff;
    gap: 0; min-width: 300px; padding: 4px 4px 4px 16px; border-radius: 8px; pointer-events: auto;
    background: #323232; color: #fff; box-shadow: 0 3px 12px rgb(0 0 0 / 0.35);
  }
  @media (max-width: 1100px) { .toasts { bottom: calc(68px + var(--safe-area-inset-bottom, 0px)); } }
`});var f7,T1,N0=n(()=>{"use strict";n1();b();S();R();N();r1();W1();P();Y();H2();B1();x0();s0();S0();T0();F0();D0();f7=120,T1=class extends U{constructor(){super(...arguments);this.editor=new R2(this);this.day=new T(this,{task:([H,V])=>H.day(V),args:()=>{let{api:H,status:V}=this.home,L=this.chosen?0:Math.floor(g()/f7),{activity:r}=this.home.person(this.resident);return[H,this.date,V.model_revision,L,this.chosen??r]}});this.labels=new T(this,{task:async([H])=>H&&{date:H.date,all:await this.home.api.labels(H)},args:()=>[this.day.value,this.home.status.label_revision]})}get date(){return this.chosen??this.home.clock.date(g())}go(H){this.chosen=H&&H<this.home.clock.date(g())?H:void 0}show(H){this.go(this.home.clock.date(H.start)),this.shown={...H},g1(this,"resident-chosen",H.resident),this.scrollIntoView({block:"start"})}render(){let{home:H,editor:V}=this,L=H.status.people.map(({id:r})=>({id:r,name:H.who(r)}));return t`<div class="stack">
        <div class="wrap between">${this.dayPicker()}${this.whose(L)}</div>
        ${this.loaded(this.day,r=>this.content(r))}
      </div>
      ${V.draft?t`<home-activity-label-dialog .home=${H} .editor=${V} .draft=${V.draft}></home-activity-label-dialog>`:A}
      ${E0(V)}`}dayPicker(){let{clock:H}=this.home;return t`<div class="row days">
      ${F(Z5,"Previous day",()=>this.go(u2(this.date,-1)))}
      <label class="date">
        <h2>${H.dayName(this.date)}</h2>
        <input type="date" aria-label="Day" .value=${this.date} min="2000-01-01" max=${H.date(g())}
          @click=${V=>V.target.showPicker()}
          @change=${({target:V})=>V.validity.valid&&this.go(V.value)} />
      </label>
      ${F(R1,"Next day",()=>this.go(u2(this.date,1)),!this.chosen)}
      ${this.chosen?t`<button @click=${()=>this.go("")}>Today</button>`:A}
    </div>`}content(H){let{home:V,editor:L,resident:r}=this,e=this.labelsOn(H),o=this.chosen?H.start+12*3600:Math.floor(g()/60)*60,i={start:o-1800,end:o,resident:r},a=V.status.questions.some(({id:d})=>d===this.shown?.id)?this.shown:void 0,p=this.labels.status===e1.ERROR;return t`<div class="stack ${H.date===this.date?"":"stale"}">
      ${d1(p?"The labels could not be loaded.":void 0)}
      <home-activity-chart class="card" .home=${V} .editor=${L} .day=${H} .labels=${e}
        .resident=${r} .marked=${a}>
        ${V.person(r).can_label?t`<button class="tonal" @click=${()=>L.open(i)}>${Z(o2)}Add label</button>
                <button ?disabled=${!L.canUndo} @click=${()=>L.undo()}>${Z(q5)}Undo</button>`:A}
      </home-activity-chart>
      ${R0(V,L,d=>this.show(d))}
      ${Z0(V,L,r,H.episodes[r]??[],e)}
    </div>`}labelsOn(H){let{date:V,all:L=[]}=this.labels.value??{},r=e=>(e.id?2:0)+(e.resident===""?0:1);return L.filter(e=>V===H.date&&[this.resident,""].includes(e.resident)).sort((e,o)=>r(e)-r(o))}};T1.styles=[G,u0,$0,x`
      :host { scroll-margin-top: 16px; }
      .days { gap: 0; }
      .date { position: relative; min-width: 120px; padding: 6px 4px; border-radius: 8px; text-align: center; }
      .date:has(:focus-visible) { outline: 2px solid var(--accent); }
      .date input { position: absolute; inset: 0; width: 100%; opacity: 0; cursor: pointer; }
      .question { padding: 12px; border-radius: 12px; background: var(--faint); }
      .question .chip { font-weight: 400; }
      .question .verbs { margin: auto -8px -6px; }
    `],l([f()],T1.prototype,"chosen",2),l([f()],T1.prototype,"shown",2),T1=l([c("home-activity-timeline")],T1)});var W0={};a5(W0,{Panel:()=>C1});var t5,C1,I0=n(()=>{"use strict";b();S();R();j3();r1();W1();P();j2();Y();Y3();r0();e0();B1();N0();t5=[{path:"/timeline",name:"Timeline",icon:v5,tag:C2`home-activity-timeline`},{path:"/model",name:"Model",icon:l5,tag:C2`home-activity-model`},{path:"/areas",name:"Areas",icon:t2,tag:C2`home-activity-areas`},{path:"/routine",name:"Routine",icon:M2,tag:C2`home-activity-routine`}],C1=class extends A1{constructor(){super(...arguments);this.narrow=!1;this.route={prefix:"/home-activity",path:""}}resident({status:H,residents:V}){return(H.people.find(({id:r})=>r===this.chosen)??V.find(({is_user:r})=>r)??V[0])?.id??""}choose(H){this.chosen=H.detail}updated(H){H.has("route")&&H.get("route")?.path!==this.route.path&&(this.main.scrollTop=0)}render(){let H=t5.find(({path:L})=>L===this.route.path)??t5[0],V=this.narrow||this.hass?.dockedSidebar==="always_hidden";return t`<header class="row">
        ${V?F(T5,"Sidebar toggle",()=>g1(this,"hass-toggle-menu")):A}
        <h1 class="grow cut">Home Activity</h1>
        ${this.home?.status.is_admin?t`<a class="button round" href=${X2} aria-label="Home Activity settings"
                title="Settings" @click=${Q}>${Z(u5)}</a>`:A}
      </header>
      <nav aria-label="Home Activity">
        ${t5.map(L=>t`<a href=${this.route.prefix+L.path} aria-current=${L===H?"page":"false"}
            @click=${Q}>${Z(L.icon)}${L.name}</a>`)}
      </nav>
      <main @resident-chosen=${this.choose}>
        ${this.home?K3`<${H.tag} .home=${this.home} .resident=${this.resident(this.home)}></${H.tag}>`:t`<div class="card">${b2(this.status)}</div>`}
      </main>`}};C1.styles=[G,x`
      :host {
        display: grid; grid-template: var(--header-height, 56px) minmax(0, 1fr) auto / minmax(0, 1fr);
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
      }
      header, nav { color: var(--app-header-text-color); }
      header {
        grid-area: 1 / 1; gap: 0; padding: 0 12px;
        background: var(--app-header-background-color);
        border-bottom: var(--app-header-border-bottom, 1px solid var(--line));
      }
      h1 { margin-inline: 12px; font-size: 20px; font-weight: 400; }
      nav { grid-area: 1 / 1; justify-self: center; display: flex; }
      nav a {
        display: flex; align-items: center; justify-content: center; gap: 8px; padding: 0 16px;
        border-bottom: 2px solid transparent; color: inherit; text-decoration: none; outline-offset: -4px;
      }
      nav a[aria-current="page"] { border-color: currentColor; font-weight: 500; }
      main { position: relative; grid-area: 2 / 1; padding: 16px; overflow-y: auto; }
      main > * { max-width: 1280px; margin-inline: auto; }
      @media (max-width: 1100px) {
        nav {
          --icon: 24px;
          grid-area: 3 / 1; justify-self: stretch; height: 56px; border-top: 1px solid var(--line);
          background: var(--sidebar-background-color); color: var(--secondary-text-color);
        }
        nav a { flex: 1; flex-direction: column; gap: 0; padding: 0; font-size: 12px; }
        nav a[aria-current="page"] { color: var(--accent); }
      }
      :host([narrow]) main { padding: 12px 8px; }
    `],l([u({type:Boolean,reflect:!0})],C1.prototype,"narrow",2),l([u({attribute:!1})],C1.prototype,"route",2),l([f()],C1.prototype,"chosen",2),l([N1("main")],C1.prototype,"main",2),C1=l([c("home-activity-panel")],C1)});await customElements.whenDefined("home-assistant");customElements.get("home-activity-card")||(await Promise.resolve().then(()=>(G3(),U3)),await Promise.resolve().then(()=>(I0(),W0)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
@lit/task/task.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/static.js:
lit-html/directive-helpers.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
